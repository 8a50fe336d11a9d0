/* A session's status in sentences, for every front end. Each is empty if there is nothing to say.
 * They are translated only while a terminal is open, since that is what chooses the catalogue. */
#ifndef JMC_TERM_WORDS_STATUS_WORDS_H
#define JMC_TERM_WORDS_STATUS_WORDS_H

#include "session/status.h"
#include "term/words/text.h"

/* "Red (Aiko) v Blue (hard)" */
Phrase players_words(const Players *players);

/* The players, or the formation that is being edited. */
Phrase title_words(const Status *status);

/* "Red 4:59" */
Phrase clock_words(const Status *status, Side side);

/* One line: what has just happened, or what the game is waiting for. */
Phrase status_words(const Status *status);

/* "Blue is thinking" */
Phrase thinking_words(const Status *status);

/* One line that should stay in sight until its cause has gone. */
Phrase warning_words(const Status *status);

/* Paragraphs: a lesson, a join code, an audit's verdict, the cause of a forfeit. */
Phrase note_words(const Status *status);

/* That the game's file was changed behind our back, and where that version is. */
Phrase kept_words(const Status *status);

#endif
