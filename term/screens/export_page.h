/* The pages on which a game is written out as a picture of the BBC's screen. */
#ifndef JMC_TERM_SCREENS_EXPORT_PAGE_H
#define JMC_TERM_SCREENS_EXPORT_PAGE_H

#include "session/session.h"
#include "term/words/text.h"

/* Offers the position after `ply` moves, or a film of the whole game. It replaces no file. Returns
 * a line that says what was written, or nothing if the user backed out. */
Phrase export_page(const Session *session, Viewer viewer, uint16_t ply);

#endif
