/* Sentences about a game with no referee. Each is empty if there is nothing to say. */
#ifndef JMC_TERM_WORDS_FRIEND_WORDS_H
#define JMC_TERM_WORDS_FRIEND_WORDS_H

#include "session/status.h"
#include "term/words/text.h"

/* Why a text was not taken in. */
const char *arrival_words(Arrival arrival);
Phrase too_long_words(void);

/* One line: what the game is waiting for. */
Phrase friend_wait_words(const PeerStatus *peer);
/* Why live play has stopped. */
Phrase friend_stop_words(const PeerStatus *peer);
/* That there may be two different messages for one turn. */
Phrase friend_fork_words(const PeerStatus *peer);
/* Whether a finished game has been audited, and with what result. */
Phrase friend_audit_words(const PeerStatus *peer);
/* The paragraphs beside the board. */
Phrase friend_note_words(const Status *status);

#endif
