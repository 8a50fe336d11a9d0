#include "peer/transcript.h"

#include <stdlib.h>
#include <string.h>

static void *grow(void *block, size_t size)
{
    block = realloc(block, size);
    if (!block) {
        abort();
    }
    return block;
}

void transcript_add(Transcript *transcript, const Message *header, const Encoded *encoded,
                    const Hash *chain)
{
    if (transcript->count == transcript->room) {
        transcript->room = 2 * transcript->room + 64;
        transcript->entries = grow(transcript->entries, transcript->room * sizeof(TranscriptEntry));
    }
    transcript->entries[transcript->count++] = (TranscriptEntry){
        .kind = header->kind,
        .sender = header->sender,
        .game = header->game,
        .number = header->number,
        .chain = *chain,
        .size = encoded->size,
        .bytes = memcpy(grow(NULL, encoded->size), encoded->bytes, encoded->size),
    };
}

void transcript_free(Transcript *transcript)
{
    for (size_t i = 0; i < transcript->count; ++i) {
        free(transcript->entries[i].bytes);
    }
    free(transcript->entries);
    *transcript = (Transcript){0};
}

void transcript_get(const Transcript *transcript, size_t index, Encoded *encoded)
{
    encoded->size = transcript->entries[index].size;
    memcpy(encoded->bytes, transcript->entries[index].bytes, encoded->size);
}

const TranscriptEntry *transcript_find(const Transcript *transcript, uint16_t number)
{
    /* Only notes can have pushed it further on. */
    const TranscriptEntry *entry = &transcript->entries[number];

    while (IS_NOTE(entry->kind) || entry->number != number) {
        ++entry;
    }
    return entry;
}

bool transcript_has(const Transcript *transcript, const Encoded *encoded)
{
    Message header;

    if (!message_decode_header(encoded, &header)) {
        return false;
    }
    for (size_t i = header.number; i < transcript->count; ++i) {
        const TranscriptEntry *entry = &transcript->entries[i];

        if (entry->number == header.number && entry->size == encoded->size &&
            memcmp(entry->bytes, encoded->bytes, entry->size) == 0) {
            return true;
        }
    }
    return false;
}
