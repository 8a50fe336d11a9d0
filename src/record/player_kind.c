#include "record/player_kind.h"

#include <string.h>

static const char *const player_words[PLAYER_KIND_COUNT] = {"human",  "random", "easy",   "bbc",
                                                            "normal", "hard",   "engine", "remote"};

const char *player_word(PlayerKind kind)
{
    return player_words[kind];
}

bool parse_player(const char *word, PlayerKind *kind)
{
    if (strncmp(word, "cmd:", 4) == 0) {
        *kind = PLAYER_ENGINE;
        return true;
    }
    for (PlayerKind each = 0; each < PLAYER_KIND_COUNT; ++each) {
        if (strcmp(word, player_words[each]) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}
