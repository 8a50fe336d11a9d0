/* One TCP connection: the relay's handshake, the greetings, and then encrypted frames. Nothing
 * here blocks, and anything that goes wrong closes it. */
#ifndef JMC_PEER_LIVE_CHANNEL_H
#define JMC_PEER_LIVE_CHANNEL_H

#include "base/wake.h"
#include "net/udp/address.h"
#include "peer/message.h"

enum { MOST_FRAME_BYTES = 1 + MOST_MESSAGE_BYTES, CHANNEL_BUFFER = 4096 };

typedef enum {
    CHANNEL_CLOSED,
    CHANNEL_CONNECTING,
    CHANNEL_AT_RELAY, /* until the relay has the other end too */
    CHANNEL_GREETING,
    CHANNEL_OPEN
} ChannelState;

/* What the channels of one end have in common. */
typedef struct {
    Hash key;
    bool is_guest;
    bool relayed;
} Credentials;

typedef struct {
    Hash key;
    uint64_t frames;
    size_t size;
    uint8_t bytes[CHANNEL_BUFFER];
} Stream;

/* All zeros is a closed one. */
typedef struct {
    ChannelState state;
    int descriptor;
    int failure; /* the errno that closed it, or 0 */
    int64_t deadline;
    Credentials credentials;
    bool has_greeted;
    Hash public_key; /* these three are for this connection alone */
    Hash secret_key;
    Hash their_key;
    Stream in;
    Stream out;
} Channel;

typedef struct {
    size_t size;
    uint8_t bytes[MOST_FRAME_BYTES];
} ChannelFrame;

void channel_dial(Channel *channel, const Credentials *credentials, const Address *address);
/* Takes over a caller's socket. It is told nothing until it has shown that it has the link. */
void channel_answer(Channel *channel, const Credentials *credentials, int descriptor);
void channel_close(Channel *channel);

void channel_wake(const Channel *channel, Wake *wake);
/* Does any work that is due, and gives the next frame if one has come. */
bool channel_receive(Channel *channel, ChannelFrame *frame);
/* False if it is not open, or has no room for now. */
bool channel_send(Channel *channel, const ChannelFrame *frame);
/* Frames wait for this, so that those made together go in one packet. */
void channel_flush(Channel *channel);

#endif
