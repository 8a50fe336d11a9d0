/* How an Econet or AUN game stands, in terms that a front end can put into words. */
#ifndef JMC_NET_LINK_STATUS_H
#define JMC_NET_LINK_STATUS_H

typedef enum { ROLE_NONE, ROLE_HOST, ROLE_REFEREE, ROLE_GUEST } Role;

typedef enum {
    LINK_FINE,
    LINK_SEAT_EMPTY,   /* a host's: nobody has joined as `awaited` */
    LINK_GUEST_SILENT, /* a host's: `awaited` has gone quiet */
    LINK_HOST_SILENT,
    LINK_NO_ANSWER, /* the host has never been heard, though it has had time */
    LINK_TRY_LATER,
    LINK_CATCHING_UP,
    /* From here on, this end has nothing more to do. */
    LINK_FINISHED,
    /* From here on, that is because the game cannot go on. */
    LINK_WRONG_VERSION,
    LINK_WRONG_CODE,
    LINK_WRONG_GAME,
    LINK_NO_SEAT,
    LINK_NO_HISTORY,
    LINK_CONTRADICTED,
    LINK_HOST_BEHIND, /* a guest's record has moves that the host's lacks */
    LINK_GUEST_AHEAD, /* the same, as the host finds it */
    LINK_COUNT
} LinkStatus;

typedef enum {
    AUDIT_PENDING,
    AUDIT_HONEST,
    AUDIT_NONE, /* the host made no commitment, though the army that it showed fits the game */
    AUDIT_FAILED
} Audit;

/* The room for a join code. */
enum { CODE_TEXT_SIZE = 73 };

#endif
