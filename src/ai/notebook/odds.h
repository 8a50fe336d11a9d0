/* How likely each type is, if every army that fits the notebook is as likely as any other. */
#ifndef JMC_AI_NOTEBOOK_ODDS_H
#define JMC_AI_NOTEBOOK_ODDS_H

#include "ai/notebook/notebook.h"

typedef struct {
    /* By the piece's place in the notebook. Each row adds up to 1, and is 0 outside `can_be`. */
    float of[ARMY_SIZE][TYPE_COUNT];
} Odds;

/* An estimate: docs/notebook.md says how close it is. */
void odds_estimate(Odds *odds, const Notebook *notebook);

/* The likeliest of some types, or the strongest among equals. `among` must not be empty. */
PieceType odds_likeliest(const float *chances, TypeSet among);

/* The chance of an outcome when a type attacks a piece. `behind` holds the chances of the piece
 * that would lend a flag its strength, or is NULL. */
float odds_of_attack(Rules rules, PieceType attacker, const float *defender, const float *behind,
                     Outcome outcome);

#endif
