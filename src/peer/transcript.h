/* Every message that one side has sent or taken in, in order. The game can be rebuilt from it. */
#ifndef JMC_PEER_TRANSCRIPT_H
#define JMC_PEER_TRANSCRIPT_H

#include "peer/message.h"

typedef struct {
    MessageKind kind;
    Side sender;
    GameId game;
    uint16_t number;
    Hash chain; /* as it stood before this was added */
    size_t size;
    uint8_t *bytes;
} TranscriptEntry;

/* All zeros is an empty one. */
typedef struct {
    TranscriptEntry *entries;
    size_t count;
    size_t room;
} Transcript;

void transcript_add(Transcript *transcript, const Message *header, const Encoded *encoded,
                    const Hash *chain);
void transcript_free(Transcript *transcript);

void transcript_get(const Transcript *transcript, size_t index, Encoded *encoded);
/* The chain's message with this number, which must be there. */
const TranscriptEntry *transcript_find(const Transcript *transcript, uint16_t number);
bool transcript_has(const Transcript *transcript, const Encoded *encoded);

#endif
