/* What the parts of the level `bbc` share. */
#ifndef JMC_AI_BBC_PARTS_H
#define JMC_AI_BBC_PARTS_H

#include "ai/bbc/weights.h"

uint8_t bbc_share(uint8_t amount, Fraction fraction);

/* odds.c */

/* Fills `odds`. */
void bbc_estimate(TAKES(Bbc *bbc, const Dossier *dossier));

/* The row of bbc_prior for an entry. */
uint8_t bbc_conduct(WITH(const Dossier *dossier, uint8_t entry));

/* The row of bbc_liking for a square of either half. */
uint8_t bbc_spot(Square square);

#endif
