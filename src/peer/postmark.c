#include "peer/postmark.h"

#include "base/file.h"
#include "peer/letter.h"
#include "record/library.h"
#include "record/notation.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The file is one line: the count in five digits, the hash in base 32, and the record's path. */
enum { HASH_AT = 6, HASH_DIGITS = 52, PATH_AT = HASH_AT + HASH_DIGITS + 1 };

Postmark postmark_of(const Peer *peer)
{
    uint16_t count = peer->state.count;

    if (count > 0 && public_sender(&peer->state) == peer->side) {
        --count;
    }
    return (Postmark){count, *peer_chain_at(peer, count)};
}

bool postmark_fits(const Postmark *postmark, const Peer *peer)
{
    return postmark->count <= peer->state.count &&
           memcmp(peer_chain_at(peer, postmark->count), &postmark->chain, HASH_SIZE) == 0;
}

static bool find_file(GameId game, Side side, char *file)
{
    char name[32];
    Error error;

    snprintf(name, sizeof name, "%s-%s", game_code(game).text, side_word(side));
    return library_path(SHELF_POSTMARKS, name, file, &error);
}

Postmark postmark_load(GameId game, Side side, char *path)
{
    Postmark postmark = {0};
    char file[PATH_MAX];
    char line[PATH_AT + PATH_MAX] = "";
    FILE *in = find_file(game, side, file) ? fopen(file, "r") : NULL;
    uint64_t count = 0;

    *path = '\0';
    if (in == NULL) {
        return postmark;
    }
    bool is_whole = fgets(line, sizeof line, in) != NULL && strlen(line) > PATH_AT;

    fclose(in);
    line[HASH_AT - 1] = '\0';
    if (!is_whole || !parse_number(line, UINT16_MAX, &count) ||
        !base32_decode(&(TextCursor){line + HASH_AT, line + PATH_AT}, postmark.chain.bytes,
                       HASH_SIZE)) {
        return (Postmark){0};
    }
    postmark.count = (uint16_t)count;
    snprintf(path, PATH_MAX, "%.*s", (int)strcspn(line + PATH_AT, "\n"), line + PATH_AT);
    return postmark;
}

void postmark_save(const Peer *peer, const char *path)
{
    Postmark postmark = postmark_of(peer);
    char file[PATH_MAX];
    char whole_path[PATH_MAX];
    char digits[HASH_DIGITS + 1] = "";
    char line[PATH_AT + PATH_MAX + 1];
    Error error;

    if (find_file(peer->state.game, peer->side, file) && realpath(path, whole_path) != NULL) {
        base32_encode(postmark.chain.bytes, HASH_SIZE, digits);
        snprintf(line, sizeof line, "%05u %s %s\n", postmark.count, digits, whole_path);
        file_replace(file, line, strlen(line), FILE_SECRET, &error);
    }
}

void postmark_remove(const Peer *peer)
{
    char file[PATH_MAX];

    if (find_file(peer->state.game, peer->side, file)) {
        unlink(file);
    }
}
