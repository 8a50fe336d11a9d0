/* What can be checked of a message when it arrives, before any secret is revealed. */
#ifndef JMC_PEER_CHECK_H
#define JMC_PEER_CHECK_H

#include "peer/peer.h"

/* The invitation or the answer. Nothing has been staked on it yet, so a bad one is just refused. */
Arrival check_introduction(const Peer *peer, const Encoded *encoded);

/* Whether a side may end the game in this way, of its own accord. */
bool check_call(const Peer *peer, Side caller, Ending ending);

/* Whether the message is of a kind that may come now, and has a verdict that fits. */
Cheat check_order(const Peer *peer, const Message *message);

/* The rest, once its verdict is settled. A move gives the entry that this side can read. */
Cheat check_content(const Peer *peer, const Message *message, uint8_t *entry);

/* Whether some legal army explains all that the opponent has done, and this side's clock any claim
 * on time. `ending` is NULL in a game that goes on. */
Cheat check_belief(const Peer *peer, const Ending *ending);

#endif
