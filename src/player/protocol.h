/* What the two ends of the engine protocol share. docs/engines.md describes it. */
#ifndef JMC_PLAYER_PROTOCOL_H
#define JMC_PLAYER_PROTOCOL_H

#include "base/error.h"
#include "core/piece.h"
#include "core/rules.h"

enum { PROTOCOL_VERSION = 1 };

/* Cuts the next word off `*rest`, in lower case. It is "" at the end of the line. */
const char *protocol_word(char **rest);

/* The rest of a `formation` or `army` line. */
bool protocol_read_army(char *rest, Rules rules, PieceType *formation, Error *error);

typedef struct {
    char text[ARMY_SIZE * sizeof " gen"];
} ArmyText;

/* The 23 ids, each after a space. */
ArmyText protocol_army_text(const PieceType *formation);

#endif
