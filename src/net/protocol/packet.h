/* The packets, byte for byte. docs/protocol.md says what they mean.
 *
 * Every field is a byte or an array of bytes, so these structs have no padding and no byte order.
 */
#ifndef JMC_NET_PROTOCOL_PACKET_H
#define JMC_NET_PROTOCOL_PACKET_H

#include "core/view.h"

enum { NET_VERSION = 1, NET_ECONET_PORT = 0x60, NET_ECONET_CONTROL = 0x80 };
enum { NET_ID_SIZE = 4, NET_STEP_SIZE = 2, NET_CODE_SIZE = 8, NET_TICKET_SIZE = 4 };

typedef uint8_t NetKind;
enum {
    NET_NOTHING, /* never sent: what a receiver makes of a packet that it ignores */

    /* From a guest. */
    NET_SEEK,
    NET_JOIN,
    NET_READY,
    NET_WAIT,
    NET_MOVE,
    NET_RESIGN,
    NET_DRAW,
    NET_DECLINE,
    NET_GUEST_KINDS,

    /* From a host. All but NET_STATE are a bare header. */
    NET_FROM_HOST = 0x80,
    NET_STATE = NET_FROM_HOST,
    NET_OFFER,
    NET_WRONG_VERSION,
    NET_WRONG_CODE,
    NET_WRONG_GAME,
    NET_NO_SEAT,
    NET_TRY_LATER
};

/* Eight bytes, which is all that an Econet broadcast carries. */
typedef struct {
    uint8_t magic[2];
    uint8_t version;
    uint8_t game[NET_ID_SIZE]; /* zeros until the host has named the game */
    NetKind kind;
} NetHeader;

typedef struct {
    Square from;
    Square to;
} NetMove;

/* In a NET_RESIGN's `from`: the guest's engine misbehaved. */
enum { NET_FORFEIT = NO_SQUARE };

/* In a NET_WAIT's `from`, where release 1.0.0 leaves only a square, a type or NET_FORFEIT. */
enum { NET_GUEST_ANSWERS_OFFERS = 0xFE };

typedef struct {
    uint8_t code[NET_CODE_SIZE];
    uint8_t ticket[NET_TICKET_SIZE]; /* zeros, unless the guest keeps a record and will audit */
} NetJoin;

typedef union {
    NetMove move;
    NetJoin join;
    PieceType army[ARMY_SIZE];
} NetBody;

typedef struct {
    NetHeader header;
    uint8_t step[NET_STEP_SIZE]; /* the last state that the guest has, high byte first */
    NetBody body;
} GuestPacket;

/* No game has this step. A guest sends it to say that its record and the host's disagree. */
#define NET_STEP_DISPUTED 0xFFFFU

enum {
    NET_HAS_ARMY = 1, /* the host has this guest's formation */
    NET_OPPONENT_READY = 2,
    NET_HAS_COMMITMENT = 4, /* one follows the packet (net/commitment.h) */
    NET_YOU_OFFER_DRAW = 8,
    NET_OPPONENT_OFFERS_DRAW = 16,
    NET_FAREWELL = 32, /* the host knows that the guest has seen the end */
    NET_PAST = 64,     /* the host has later states than this */
    NET_HOST_ANSWERS_OFFERS = 128
};

enum { NET_BOARD_SIZE = 64, NET_LAST_REASON = REASON_FORFEIT };

/* A view as version 1 lays it out. It stays so, whatever becomes of a View. */
typedef struct {
    Piece board[NET_BOARD_SIZE];
    Rules rules;
    Phase phase;
    Side turn;
    uint8_t quiet;
    NetMove last;
    Outcome outcome;
    Winner winner;
    Reason reason;
    Viewer viewer;
} NetView;

typedef struct {
    NetHeader header;
    uint8_t step[NET_STEP_SIZE]; /* 0 in the set-up; each change after it adds one */
    uint8_t flags;
    NetView view;
    PieceType army[ARMY_SIZE]; /* the opponent's formation: not sent until the game is over */
} HostPacket;

enum {
    NET_HEADER_SIZE = 8,
    NET_TURN_SIZE = NET_HEADER_SIZE + NET_STEP_SIZE + 2,
    NET_JOIN_SIZE = NET_HEADER_SIZE + NET_STEP_SIZE + NET_CODE_SIZE + NET_TICKET_SIZE,
    NET_READY_SIZE = NET_HEADER_SIZE + NET_STEP_SIZE + ARMY_SIZE,
    NET_STATE_SIZE = 85,
    NET_FINAL_SIZE = NET_STATE_SIZE + ARMY_SIZE
};

#endif
