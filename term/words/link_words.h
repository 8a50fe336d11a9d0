/* How an Econet game stands, in sentences. Each is empty if there is nothing to say. */
#ifndef JMC_TERM_WORDS_LINK_WORDS_H
#define JMC_TERM_WORDS_LINK_WORDS_H

#include "session/status.h"
#include "term/words/text.h"

/* One line for the link's status, and then what to do about it. */
Phrase link_words(const EconetStatus *econet);
Phrase link_remedy_words(const EconetStatus *econet);

/* Both of those. */
Phrase link_report_words(const EconetStatus *econet);

/* What the player's last action, or else the link, is waiting for. */
Phrase link_wait_words(const Status *status);

/* For a host: what a guest needs in order to join. */
Phrase invitation_words(const EconetStatus *econet);

/* For a host: that somebody with another version tried to join. */
Phrase stranger_words(const EconetStatus *econet);

/* For a guest: that its file was an old copy. */
Phrase adopted_words(const EconetStatus *econet);

/* For a guest: that the game is not audited, or the audit's verdict. */
Phrase audit_words(const EconetStatus *econet);

/* Whichever of those belong in the game screen's panel. */
Phrase link_note_words(const EconetStatus *econet);

#endif
