/* Offers of a draw and, once the game is over, of a rematch. In full/, each end defines these for
 * itself. The 32K edition makes no offer, and leaves any unanswered. */
#ifndef JMC_BBC_ECONET_OFFERS_H
#define JMC_BBC_ECONET_OFFERS_H

#include "play/seat.h"

#ifdef FULL_EDITION

/* Takes in the other end's packet, which is of this game. Call it before listening again. */
void offers_hear(void);

/* Offers, or accepts. Returns false if the other end would not answer. */
bool offers_make(void);

void offers_decline(void);

/* For the host, as the game changes: a move declines an offer, and the end cancels both. */
void offers_lapse(void);

/* For the host: whether both players have offered. */
bool offers_agreed(void);

/* For the guest: whether a packet of another game opens the rematch that it has asked for. */
bool offers_rematch_begins(uint8_t size);

#else

#define offers_hear()
#define offers_lapse()

#endif

#endif
