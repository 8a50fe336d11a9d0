/* The engine's end of the protocol, for any way of choosing formations and moves. */
#ifndef JMC_PLAYER_ENGINE_H
#define JMC_PLAYER_ENGINE_H

#include "ai/analysis.h"
#include "base/error.h"
#include "core/history.h"

#include <stdio.h>

typedef struct {
    const char *name;
    const void *context; /* passed to each function */
    void (*arrange)(const void *context, uint64_t seed, Rules rules, PieceType *formation);
    /* It is the viewer's turn, and there is a legal move. */
    Move (*choose)(const void *context, uint64_t seed, const History *history,
                   uint32_t milliseconds);
    /* If not NULL, it is asked in place of `choose`: its first move is played, and the rest is told
     * in `info` lines. */
    void (*analyse)(const void *context, uint64_t seed, const History *history,
                    uint32_t milliseconds, Analysis *analysis);
} Engine;

/* Answers a referee until `quit` or the end of input. Returns false, with the line and the cause,
 * if a line that it knows makes no sense: playing on would be playing another game. */
bool engine_serve(const Engine *engine, FILE *in, FILE *out, Error *error);

#endif
