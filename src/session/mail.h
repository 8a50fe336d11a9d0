/* Which game a pasted text belongs to. */
#ifndef JMC_SESSION_MAIL_H
#define JMC_SESSION_MAIL_H

#include "peer/peer_status.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    MAIL_UNUSABLE, /* for the reason in `arrival` */
    MAIL_FOR_GAME, /* the one in `path` */
    MAIL_INVITATION,
    MAIL_OWN_INVITATION,
    MAIL_LINK
} MailKind;

typedef struct {
    MailKind kind;
    Arrival arrival;
    char path[PATH_MAX];
    char address[sizeof(LinkText)]; /* of a link, or empty if it is damaged */
} Mail;

/* Whether the text has the start of a message, or of a link. Every text here ends with a NUL. */
bool mail_is_in(const char *text);

/* Looks in the library, and wherever else a game with no referee was last saved. */
void mail_sort(const char *text, Mail *mail);

#endif
