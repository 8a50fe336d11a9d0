/* Chooses a move by playing each one out against many armies drawn from the belief. */
#ifndef JMC_AI_SEARCH_SEARCH_H
#define JMC_AI_SEARCH_SEARCH_H

#include "ai/brain.h"
#include "ai/search/model.h"

typedef struct {
    const Model *model;
    uint64_t seed;
    Limits limits; /* with no field left to the level */
    bool naive;    /* as in belief_read */
} SearchParams;

typedef struct {
    Move move;
    uint64_t nodes; /* the moves that were played out */
} SearchResult;

/* It must be the viewer's turn, in a game that is in play. */
SearchResult search_move(const SearchParams *params, const History *history);

/* As brain_analyse. */
void search_analyse(const SearchParams *params, const History *history, const Move *focus,
                    Analysis *analysis);

/* The viewer's prospects, from -1 to 1, on either side's turn. */
float search_prospects(const SearchParams *params, const History *history);

#endif
