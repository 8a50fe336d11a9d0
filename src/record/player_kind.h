/* Who or what plays a side. */
#ifndef JMC_RECORD_PLAYER_KIND_H
#define JMC_RECORD_PLAYER_KIND_H

#include <stdbool.h>

typedef enum {
    PLAYER_HUMAN,
    PLAYER_RANDOM,
    PLAYER_EASY,
    PLAYER_BBC,
    PLAYER_NORMAL,
    PLAYER_HARD,
    PLAYER_ENGINE, /* an outside program, which must be named again to resume */
    PLAYER_REMOTE, /* somebody across a network */
    PLAYER_KIND_COUNT
} PlayerKind;

const char *player_word(PlayerKind kind);
/* Any "cmd:..." is PLAYER_ENGINE. */
bool parse_player(const char *word, PlayerKind *kind);

#endif
