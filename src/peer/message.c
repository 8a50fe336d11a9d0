#include "peer/message.h"

#include <sodium.h>
#include <string.h>

enum {
    GAME_ID_AT = 2,
    HEADER_SIZE = GAME_ID_AT + GAME_ID_SIZE + 2,
    TRAILER_SIZE = SEAL_SIZE + TAG_SIZE
};

/* One description of the layout serves both to read and to write. */
typedef struct {
    const uint8_t *in; /* NULL when writing */
    uint8_t *out;
    size_t at;
    size_t end;
    bool failed;
} Codec;

static void field(Codec *codec, void *value, size_t size)
{
    if (codec->failed || size > codec->end - codec->at) {
        codec->failed = true;
        return;
    }
    if (codec->in) {
        memcpy(value, codec->in + codec->at, size);
    } else {
        memcpy(codec->out + codec->at, value, size);
    }
    codec->at += size;
}

#define FIELD(codec, value) field(codec, &(value), sizeof(value))

/* Most significant byte first. */
static uint32_t number(Codec *codec, uint32_t value, unsigned size)
{
    uint32_t result = 0;

    while (size-- > 0) {
        uint8_t byte = (uint8_t)(value >> 8 * size);

        FIELD(codec, byte);
        result = result << 8 | byte;
    }
    return result;
}

static bool flag(Codec *codec, bool value)
{
    uint32_t byte = number(codec, value, 1);

    codec->failed |= byte > 1;
    return byte == 1;
}

static void header(Codec *codec, Message *message)
{
    FIELD(codec, message->kind);
    message->sender = flag(codec, message->sender == BLUE) ? BLUE : RED;
    FIELD(codec, message->game);
    message->number = (uint16_t)number(codec, message->number, 2);
}

static void introduction(Codec *codec, Introduction *who)
{
    size_t length = number(codec, (uint32_t)strlen(who->name), 1);

    codec->failed |= length > PEER_NAME_BYTES;
    field(codec, who->name, length);
    FIELD(codec, who->point);
    FIELD(codec, who->commitment);
    FIELD(codec, who->exchange_key);
}

static void key_list(Codec *codec, Message *message)
{
    FIELD(codec, message->key_count);
    codec->failed |= message->key_count > MOST_KEYS;
    field(codec, message->keys, message->key_count * sizeof(GroupPoint));
}

static void invitation(Codec *codec, Message *message)
{
    FIELD(codec, message->version);
    FIELD(codec, message->army_size);
    FIELD(codec, message->terms.rules);
    message->terms.clock_ms = number(codec, message->terms.clock_ms, 4);
    message->terms.increment_ms = number(codec, message->terms.increment_ms, 4);
    introduction(codec, &message->introduction);
}

static void move(Codec *codec, Message *message)
{
    FIELD(codec, message->verdict);
    message->offers_draw = flag(codec, message->offers_draw);
    message->clock_ms = number(codec, message->clock_ms, 4);
    FIELD(codec, message->from);
    FIELD(codec, message->to);
    message->attacks = flag(codec, message->attacks);
    if (message->attacks) {
        FIELD(codec, message->table);
    } else {
        FIELD(codec, message->claim);
    }
    key_list(codec, message);
}

static void ending(Codec *codec, Message *message)
{
    FIELD(codec, message->ending.winner);
    FIELD(codec, message->ending.reason);
    codec->failed |= message->ending.winner > DRAW || message->ending.reason >= REASON_COUNT;
}

static void reveal(Codec *codec, Message *message)
{
    message->reveals = true;
    FIELD(codec, message->reveal.seed);
    FIELD(codec, message->reveal.formation);
}

static void body(Codec *codec, Message *message)
{
    switch (message->kind) {
    case MESSAGE_INVITATION:
        invitation(codec, message);
        break;
    case MESSAGE_ANSWER:
        introduction(codec, &message->introduction);
        key_list(codec, message);
        break;
    case MESSAGE_MOVE:
        move(codec, message);
        break;
    case MESSAGE_END:
        FIELD(codec, message->verdict);
        ending(codec, message);
        if (flag(codec, message->reveals)) {
            reveal(codec, message);
        }
        break;
    case MESSAGE_REVEAL:
        reveal(codec, message);
        break;
    case NOTE_VERDICT:
        FIELD(codec, message->verdict);
        break;
    case NOTE_CALL:
        ending(codec, message);
        break;
    case NOTE_OFFER:
    case NOTE_DECLINE:
    case NOTE_REMATCH:
        break;
    default:
        codec->failed = true;
    }
}

static GameId game_id(const Encoded *invited)
{
    GameId id;
    Hash hash;

    HASH(hash, NULL, "jmc game", {invited->bytes + HEADER_SIZE, invited->size - HEADER_SIZE});
    memcpy(id.bytes, hash.bytes, GAME_ID_SIZE);
    return id;
}

typedef struct {
    uint8_t bytes[TAG_SIZE];
} Mac;

static Mac tag_of(const Encoded *encoded, const Hash *key, const Hash *chain)
{
    Mac tag;

    HASH(tag, key, "jmc tag", WHOLE(*chain), {encoded->bytes, encoded->size - TAG_SIZE});
    return tag;
}

static Mac seal_of(const Encoded *encoded, const Hash *key, const Hash *chain)
{
    Mac seal;

    HASH(seal, key, "jmc seal", WHOLE(*chain), {encoded->bytes, encoded->size - TRAILER_SIZE});
    return seal;
}

void message_encode(Message *message, const SendingKeys *keys, const Hash *chain, Encoded *encoded)
{
    Codec codec = {.out = encoded->bytes, .end = MOST_MESSAGE_BYTES - TRAILER_SIZE};

    header(&codec, message);
    body(&codec, message);
    encoded->size = codec.at;
    if (message->kind == MESSAGE_INVITATION) {
        message->game = game_id(encoded);
        memcpy(encoded->bytes + GAME_ID_AT, message->game.bytes, GAME_ID_SIZE);
        return;
    }
    encoded->size += TRAILER_SIZE;
    memcpy(encoded->bytes + codec.at, seal_of(encoded, &keys->seal, chain).bytes, SEAL_SIZE);
    memcpy(encoded->bytes + codec.at + SEAL_SIZE, tag_of(encoded, &keys->tag, chain).bytes,
           TAG_SIZE);
}

bool message_decode_header(const Encoded *encoded, Message *message)
{
    Codec codec = {.in = encoded->bytes, .end = encoded->size};

    memset(message, 0, sizeof *message);
    header(&codec, message);
    return !codec.failed && encoded->size >= HEADER_SIZE + TRAILER_SIZE;
}

bool message_is_authentic(const Encoded *encoded, const Hash *key, const Hash *chain)
{
    return sodium_memcmp(tag_of(encoded, key, chain).bytes,
                         encoded->bytes + encoded->size - TAG_SIZE, TAG_SIZE) == 0;
}

bool message_is_sealed(const Encoded *encoded, const Hash *key, const Hash *chain)
{
    return sodium_memcmp(seal_of(encoded, key, chain).bytes,
                         encoded->bytes + encoded->size - TRAILER_SIZE, SEAL_SIZE) == 0;
}

bool message_decode(const Encoded *encoded, Message *message)
{
    Codec codec = {.in = encoded->bytes, .at = HEADER_SIZE, .end = encoded->size};

    if (!message_decode_header(encoded, message)) {
        return false;
    }
    if (message->kind == MESSAGE_INVITATION) {
        codec.failed = !game_id_equal(game_id(encoded), message->game);
    } else {
        codec.end -= TRAILER_SIZE;
    }
    body(&codec, message);
    return !codec.failed && codec.at == codec.end;
}

bool game_id_equal(GameId first, GameId second)
{
    return memcmp(&first, &second, sizeof first) == 0;
}

bool encoded_equal(const Encoded *first, const Encoded *second)
{
    return first->size == second->size && memcmp(first->bytes, second->bytes, first->size) == 0;
}
