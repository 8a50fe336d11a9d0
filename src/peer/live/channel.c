#include "peer/live/channel.h"

#include "base/clock.h"
#include "base/descriptor.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum {
    PATIENCE_MS = 20000,
    RELAY_PATIENCE_MS = 60000, /* and then it asks again, in case a router has forgotten us */
    LENGTH_SIZE = 2,
    FRAME_TAG_SIZE = crypto_aead_chacha20poly1305_ietf_ABYTES
};

typedef struct {
    char magic[8];
    Hash public_key;
    uint8_t knock[TAG_SIZE];
} Greeting;

_Static_assert(sizeof(Greeting) == 56, "a greeting is sent as it lies in memory");

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} FrameNonce;

void channel_close(Channel *channel)
{
    if (channel->state != CHANNEL_CLOSED) {
        channel_flush(channel);
        /* Closing with bytes unread would reset the connection, and might lose our last frame. */
        recv(channel->descriptor, channel->in.bytes, sizeof channel->in.bytes, 0);
        descriptor_close(&channel->descriptor);
        *channel = (Channel){.failure = channel->failure};
    }
}

static bool fail(Channel *channel, int cause)
{
    channel->failure = cause;
    channel_close(channel);
    return false;
}

static void enter(Channel *channel, ChannelState state)
{
    channel->state = state;
    channel->deadline = clock_ms() + (state == CHANNEL_AT_RELAY ? RELAY_PATIENCE_MS : PATIENCE_MS);
}

static void consume(Stream *stream, size_t size)
{
    stream->size -= size;
    memmove(stream->bytes, stream->bytes + size, stream->size);
}

/* A connection that has failed is left for the reading side to find, behind what it still holds. */
void channel_flush(Channel *channel)
{
    Stream *out = &channel->out;
    ssize_t sent =
        out->size > 0 ? send(channel->descriptor, out->bytes, out->size, MSG_NOSIGNAL) : 0;

    consume(out, sent >= 0 ? (size_t)sent : errno == EAGAIN || errno == EINTR ? 0 : out->size);
}

static void put(Channel *channel, const void *bytes, size_t size)
{
    memcpy(channel->out.bytes + channel->out.size, bytes, size);
    channel->out.size += size;
}

/* Whether this many bytes are in hand. */
static bool fill(Channel *channel, size_t wanted)
{
    Stream *in = &channel->in;

    if (in->size < wanted) {
        ssize_t count =
            recv(channel->descriptor, in->bytes + in->size, sizeof in->bytes - in->size, 0);

        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
            return fail(channel, count == 0 ? ECONNRESET : errno);
        }
        in->size += count > 0 ? (size_t)count : 0;
    }
    return in->size >= wanted;
}

static Greeting greeting_of(const Hash *key, uint8_t is_guest, const Hash *public_key)
{
    Greeting greeting = {.magic = "JMCLIVE1", .public_key = *public_key};

    HASH(greeting.knock, key, "jmc knock", WHOLE(is_guest), WHOLE(*public_key));
    return greeting;
}

static void greet(Channel *channel)
{
    crypto_kx_keypair(channel->public_key.bytes, channel->secret_key.bytes);

    Greeting greeting =
        greeting_of(&channel->credentials.key, channel->credentials.is_guest, &channel->public_key);
    put(channel, &greeting, sizeof greeting);
    channel->has_greeted = true;
    enter(channel, CHANNEL_GREETING);
}

static void ask_relay(Channel *channel)
{
    const Credentials *credentials = &channel->credentials;
    char token[2 * HASH_SIZE + 1];
    char request[128];
    Hash hash;

    HASH(hash, &credentials->key, "jmc relay", {"", 0});
    sodium_bin2hex(token, sizeof token, hash.bytes, sizeof hash);
    /* A relay never joins two of one side, so an end cannot be paired with its own ghost. */
    snprintf(request, sizeof request, "please relay %s for side %016d\n", token,
             credentials->is_guest);
    put(channel, request, strlen(request));
    enter(channel, CHANNEL_AT_RELAY);
}

static void begin(Channel *channel, const Credentials *credentials, int descriptor,
                  ChannelState state)
{
    channel_close(channel);
    *channel = (Channel){.descriptor = descriptor, .credentials = *credentials};
    enter(channel, state);
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

void channel_dial(Channel *channel, const Credentials *credentials, const Address *address)
{
    int descriptor = socket_open(address->any.sa_family, SOCK_STREAM);

    if (descriptor < 0) {
        fail(channel, errno);
        return;
    }
    begin(channel, credentials, descriptor, CHANNEL_CONNECTING);
    if (connect(descriptor, &address->any, address_size(address)) != 0 && errno != EINPROGRESS) {
        fail(channel, errno);
    }
}

void channel_answer(Channel *channel, const Credentials *credentials, int descriptor)
{
    begin(channel, credentials, descriptor, CHANNEL_GREETING);
}

static size_t frame_length(const Stream *in)
{
    return (size_t)in->bytes[0] << 8 | in->bytes[1];
}

void channel_wake(const Channel *channel, Wake *wake)
{
    const Stream *in = &channel->in;
    bool writes = channel->state == CHANNEL_CONNECTING || channel->out.size > 0;
    bool holds_frame = channel->state == CHANNEL_OPEN && in->size >= LENGTH_SIZE + frame_length(in);

    if (channel->state != CHANNEL_CLOSED) {
        wake_on(wake, channel->descriptor, writes ? POLLIN | POLLOUT : POLLIN);
        wake_within(wake, holds_frame ? 0 : channel->deadline - clock_ms());
    }
}

static void finish_connecting(Channel *channel)
{
    int cause = 0;

    if (poll(&(struct pollfd){channel->descriptor, POLLOUT, 0}, 1, 0) <= 0) {
        return;
    }
    getsockopt(channel->descriptor, SOL_SOCKET, SO_ERROR, &cause, &(socklen_t){sizeof cause});
    if (cause != 0) {
        fail(channel, cause);
    } else if (channel->credentials.relayed) {
        ask_relay(channel);
    } else {
        greet(channel);
    }
}

static void hear_relay(Channel *channel)
{
    static const char ok[] = {'o', 'k', '\n'};

    if (fill(channel, sizeof ok) &&
        (memcmp(channel->in.bytes, ok, sizeof ok) == 0 || fail(channel, EPROTO))) {
        consume(&channel->in, sizeof ok);
        greet(channel);
    }
}

/* With a key exchange in them, the keys are safe from somebody who has the link and only listens.
 */
static bool agree_keys(Channel *channel)
{
    const Credentials *credentials = &channel->credentials;
    Hash *in = &channel->in.key;
    Hash *out = &channel->out.key;
    bool agreed =
        (credentials->is_guest ? crypto_kx_client_session_keys : crypto_kx_server_session_keys)(
            in->bytes, out->bytes, channel->public_key.bytes, channel->secret_key.bytes,
            channel->their_key.bytes) == 0;

    sodium_memzero(&channel->secret_key, sizeof channel->secret_key);
    HASH(*in, &credentials->key, "jmc stream", WHOLE(*in));
    HASH(*out, &credentials->key, "jmc stream", WHOLE(*out));
    return agreed;
}

static void hear_greeting(Channel *channel)
{
    const Hash *key = &channel->credentials.key;
    Greeting heard;

    if (!fill(channel, sizeof heard)) {
        return;
    }
    memcpy(&heard, channel->in.bytes, sizeof heard);
    consume(&channel->in, sizeof heard);

    Greeting expected = greeting_of(key, !channel->credentials.is_guest, &heard.public_key);
    if (sodium_memcmp(&heard, &expected, sizeof heard) != 0) {
        fail(channel, EPROTO);
        return;
    }
    if (!channel->has_greeted) {
        greet(channel);
    }
    channel->their_key = heard.public_key;
    if (agree_keys(channel) || fail(channel, EPROTO)) {
        enter(channel, CHANNEL_OPEN);
    }
}

static FrameNonce next_nonce(Stream *stream)
{
    FrameNonce nonce = {{0}};
    uint64_t count = stream->frames++;

    for (size_t i = sizeof nonce.bytes; count != 0; count >>= 8) {
        nonce.bytes[--i] = (uint8_t)count;
    }
    return nonce;
}

static bool hear_frame(Channel *channel, ChannelFrame *frame)
{
    Stream *in = &channel->in;

    if (!fill(channel, LENGTH_SIZE)) {
        return false;
    }

    size_t length = frame_length(in);
    if (length <= FRAME_TAG_SIZE || length > MOST_FRAME_BYTES + FRAME_TAG_SIZE) {
        return fail(channel, EPROTO);
    }
    if (!fill(channel, LENGTH_SIZE + length)) {
        return false;
    }
    if (crypto_aead_chacha20poly1305_ietf_decrypt(frame->bytes, NULL, NULL, in->bytes + LENGTH_SIZE,
                                                  length, NULL, 0, next_nonce(in).bytes,
                                                  in->key.bytes) != 0) {
        return fail(channel, EPROTO);
    }
    frame->size = length - FRAME_TAG_SIZE;
    consume(in, LENGTH_SIZE + length);
    enter(channel, CHANNEL_OPEN);
    return true;
}

bool channel_receive(Channel *channel, ChannelFrame *frame)
{
    if (channel->state == CHANNEL_CONNECTING) {
        finish_connecting(channel);
    }
    if (channel->state == CHANNEL_AT_RELAY) {
        hear_relay(channel);
    }
    if (channel->state == CHANNEL_GREETING) {
        hear_greeting(channel);
    }
    channel_flush(channel);
    if (channel->state == CHANNEL_OPEN && hear_frame(channel, frame)) {
        return true;
    }
    if (channel->state != CHANNEL_CLOSED && clock_ms() >= channel->deadline) {
        fail(channel, channel->state == CHANNEL_AT_RELAY ? 0 : ETIMEDOUT);
    }
    return false;
}

bool channel_send(Channel *channel, const ChannelFrame *frame)
{
    size_t length = frame->size + FRAME_TAG_SIZE;
    uint8_t sealed[LENGTH_SIZE + MOST_FRAME_BYTES + FRAME_TAG_SIZE] = {(uint8_t)(length >> 8),
                                                                       (uint8_t)length};

    if (channel->out.size > CHANNEL_BUFFER / 2) {
        channel_flush(channel);
    }
    if (channel->state != CHANNEL_OPEN ||
        LENGTH_SIZE + length > CHANNEL_BUFFER - channel->out.size) {
        return false;
    }
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed + LENGTH_SIZE, NULL, frame->bytes, frame->size,
                                              NULL, 0, NULL, next_nonce(&channel->out).bytes,
                                              channel->out.key.bytes);
    put(channel, sealed, LENGTH_SIZE + length);
    return true;
}
