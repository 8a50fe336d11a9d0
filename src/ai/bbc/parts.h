/* What the parts of the level `bbc` share. */
#ifndef JMC_AI_BBC_PARTS_H
#define JMC_AI_BBC_PARTS_H

#include "ai/bbc/weights.h"

uint8_t bbc_share(uint8_t amount, Fraction fraction);

/* odds.c. Fills `odds`. `goal` must be set. */
void bbc_estimate(TAKES(Bbc *bbc, const Dossier *dossier));

/* formation.c. The row of bbc_liking for an entry of a formation. */
uint8_t bbc_spot(uint8_t index);

#endif
