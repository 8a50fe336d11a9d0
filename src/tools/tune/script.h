/* The players in the league that have no weights to fit. */
#ifndef JMC_TOOLS_TUNE_SCRIPT_H
#define JMC_TOOLS_TUNE_SCRIPT_H

#include "ai/easy.h"
#include "ai/rng.h"
#include "play/dossier.h"
#include "tools/sparring/rush.h"

typedef enum {
    SCRIPT_NONE,
    SCRIPT_RANDOM,
    SCRIPT_EASY,
    SCRIPT_BBC,
    SCRIPT_DRILL, /* and the numbers after it, as rush_drill counts them */
    SCRIPT_END = SCRIPT_DRILL + 1024
} Script;

typedef struct {
    Script script;
    uint64_t seed;
    Easy easy;
    Dossier dossier;
    History history;
    Rush drill;
} ScriptPlayer;

void script_arrange(Script script, Rules rules, Rng *rng, PieceType *formation);

/* For SCRIPT_NONE, these two do nothing. */
void script_start(ScriptPlayer *player, Script script, const Position *start, Side side, Rng *rng);
void script_follow(ScriptPlayer *player, Move move);

Move script_choose(ScriptPlayer *player, Rng *rng);

#endif
