/* One side's secrets, and everything that follows from them. A player works these out for its own
 * army, and the audit works them out again for the army that was revealed. */
#ifndef JMC_PEER_ARMY_H
#define JMC_PEER_ARMY_H

#include "peer/public.h"

typedef struct {
    Side side;
    Reveal secret;
    Transfer transfer;
} Army;

void army_init(Army *army, Side side, const Reveal *secret);
Hash army_commitment(Side side, const Reveal *secret);

/* The public position, with this army's types. */
Position army_position(const Army *army, const PublicState *state);

/* Each completes a message that has its kind, its sender and any move. */
void army_add_keys(const Army *army, const PublicState *state, Message *message);
void army_add_table_or_claim(const Army *army, const PublicState *state, Message *message);

/* The entry of an attacker's table that this army can read. */
uint8_t army_read_table(const Army *army, const PublicState *state, const Message *attack);

/* What this army's last move, now settled, did to the game. */
Claim army_claim(const Army *army, const PublicState *state);

/* Whether the game is over at this army's turn, given the claim that came with the last move. */
bool army_judge(const Army *army, const PublicState *state, Claim claim, Ending *ending);

/* The ending that a claim makes when the other army has nothing to add. */
Ending claim_ending(Claim claim, Side claimant);

#endif
