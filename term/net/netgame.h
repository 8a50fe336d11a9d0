/* A network game at this end: its file, its socket, and the party that plays it. */
#ifndef JMC_TERM_NET_NETGAME_H
#define JMC_TERM_NET_NETGAME_H

#include "base/file.h"
#include "net/hosting.h"
#include "net/joining.h"
#include "net/settings.h"
#include "net/udp/exchange.h"

#include <limits.h>

/* What the user asked for. Any text may be NULL, for what the file says or else the default. */
typedef struct {
    Role role;        /* ROLE_HOST resumes a referee's file too, and ROLE_NONE resumes any */
    const char *host; /* the address that a guest joins */
    const char *path;
    const char *bind;
    const char *code;
    const char *player;
    Rules rules;
    bool must_be_new;
} NetRequest;

typedef struct {
    NetRequest request;
    Role role;
    Record record;
    char path[PATH_MAX];
    FileLock lock;
    bool resumed;
    bool settled; /* the file and the side are certain, which for a guest takes an answer */
    PlayerKind player;
    char code[SETTING_TEXT_SIZE];
    Address host; /* a guest's */
    union {
        Party party;
        Hosting hosting;
        Joining joining;
    };
    Session session;
} NetGame;

/* Finds, locks and reads the game's file, but writes and sends nothing. Returns NULL if it fails.
 */
NetGame *netgame_load(const NetRequest *request, Error *error);

/* Whether the file holds a finished game that nobody else is still waiting to hear of. */
bool netgame_is_history(const NetGame *game);

/* Opens the socket. */
bool netgame_start(NetGame *game, Error *error);

/* Hands the party whatever has arrived. Save the record if it changed, then call session_send. */
void netgame_receive(NetGame *game);

/* A guest that was refused asks again, with another code. */
void netgame_try_code(NetGame *game, const char *code);

void netgame_close(NetGame *game);

#endif
