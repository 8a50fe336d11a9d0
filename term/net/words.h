/* How a network game stands, in sentences. They are translated only while a terminal is open,
 * since that is what chooses the catalogue. */
#ifndef JMC_TERM_NET_WORDS_H
#define JMC_TERM_NET_WORDS_H

#include "term/net/netgame.h"
#include "term/words/text.h"

/* Each is empty if there is nothing to say. */

Phrase net_standing_words(const NetGame *game);

/* For a host: what a guest needs in order to join. */
Phrase net_invitation_words(const NetGame *game);

/* For a host: that somebody with another version tried to join. */
Phrase net_stranger_words(const NetGame *game);

/* For a guest: that the game is not audited, or the audit's verdict. */
Phrase net_audit_words(const NetGame *game);

#endif
