/* How a session stands. All of it is public, and none of it is a sentence: each front end has its
 * own words. */
#ifndef JMC_SESSION_STATUS_H
#define JMC_SESSION_STATUS_H

#include "base/error.h"
#include "core/action.h"
#include "core/view.h"
#include "net/link_status.h"
#include "peer/peer_status.h"
#include "record/player_kind.h"
#include "review/motive.h"

typedef enum { MODE_LOCAL, MODE_REPLAY, MODE_TUTORIAL, MODE_DRAFT, MODE_ECONET, MODE_FRIEND } Mode;

/* What a game allows beyond moving and resigning. */
enum {
    ALLOWS_DRAWS = 1,
    ALLOWS_HINTS = 2,
    ALLOWS_TAKE_BACK = 4,
    ALLOWS_REMATCH = 8,
    ALLOWS_MESSAGES = 16
};

/* What a computer is thinking about. */
typedef enum { TASK_NONE, TASK_MOVE, TASK_DRAW, TASK_HINT } Task;

/* The latest thing worth telling. It lasts until the player next acts. */
typedef enum {
    NEWS_NONE,
    NEWS_DRAW_DECLINED, /* by `news_side` */
    NEWS_FORFEIT,       /* by `news_side`, for the cause in `error` */
    NEWS_HINT,
    NEWS_TAKEN_BACK,
    NEWS_NOTHING_TO_TAKE_BACK,
    NEWS_NOT_YOUR_TURN,
    NEWS_NOT_BEGUN, /* so there is nothing to resign */
    NEWS_OFFERED_ALREADY,
    NEWS_STILL_PENDING, /* a second move was refused */
    NEWS_OFF_SCRIPT     /* the tutorial wants the move in `hint` */
} News;

typedef enum {
    STORAGE_FINE,
    STORAGE_NOWHERE, /* there is no folder for games */
    STORAGE_FAILED   /* the last save did, for the cause in `save_error` */
} Storage;

typedef struct {
    Role role;
    LinkStatus link;
    Side awaited;
    bool seated;        /* the file and the side are certain, which for a guest takes an answer */
    bool adopted_moves; /* the file was an old copy, and the host supplied this side's moves */
    uint8_t version;    /* of the protocol */
    uint8_t other_version;
    char address[80]; /* the host's */
    char code[CODE_TEXT_SIZE];
    Audit audit; /* AUDIT_NONE as soon as it is known that there will be none */
    const char *audit_failure;
} EconetStatus;

/* A game with no referee. */
typedef struct {
    Side side;
    PeerStage stage;
    bool knows_rules;     /* a live guest does not, until it has reached the inviter */
    GameCode code;        /* empty until there is an invitation */
    GameCode safety_code; /* and this until there is an answer */
    const char *letter;   /* what the friend may still need, or "" */
    bool letter_is_new;
    bool saw_fork; /* the last text taken in also had a second message for an earlier turn */
    bool is_older_copy;
    Offence offence;
    bool is_asked_for_rematch;

    LinkText link; /* empty if it has never been live */
    bool link_is_new;
    bool invites;
    Connection connection;
    bool has_met;
    bool delivered; /* the friend is known to have the whole game */
    int failure;    /* the errno of the last try to connect, or 0 */
    Refusal refusal;
    Arrival fault; /* either of these has stopped live play */
} PeerStatus;

typedef struct {
    PlayerKind kind[SIDE_COUNT];
    const char *name[SIDE_COUNT]; /* may be empty */
} Players;

typedef struct {
    Mode mode;
    unsigned allows;
    bool hot_seat;
    Viewer player; /* the side played at this screen, or VIEWER_PUBLIC */
    Players players;

    Position seen; /* the present position, as the public sees it */
    uint16_t plies;
    bool ready[SIDE_COUNT];
    bool offers_draw[SIDE_COUNT];
    Side awaited; /* who must set up, move or answer an offer next */

    bool has_clocks;
    uint32_t remaining_ms[SIDE_COUNT];
    Viewer ticking; /* whose clock is running, or VIEWER_PUBLIC */

    /* The other end has yet to answer, so this end's player must wait. */
    bool busy;
    Move pending; /* the move that it has yet to judge, or NO_MOVE */
    bool resigning;
    bool owes_peer; /* leaving now would leave the other end in the dark */

    Task thinking;
    Side thinker;
    Move hint;          /* or NO_MOVE */
    Motive hint_motive; /* with NEWS_HINT. It names a piece of the player's own, and no enemy's. */
    News news;
    Side news_side;

    const char *path; /* empty if there is no file */
    bool resumed;     /* the file was there already */
    const char *kept; /* where a file that was changed behind our back now is, or empty */
    Storage storage;
    Error save_error;
    bool failed; /* it cannot go on, for the cause in `error` */
    Error error;

    EconetStatus econet;
    PeerStatus peer;
} Status;

#endif
