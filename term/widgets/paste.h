/* What is being pasted. It is held back until it is whole, so that a friend's message can never be
 * typed as keys. */
#ifndef JMC_TERM_WIDGETS_PASTE_H
#define JMC_TERM_WIDGETS_PASTE_H

#include "term/device/keys.h"

/* These three are for events.c. */
void paste_add(Key key);
/* With `expects_mail`, any long paste is taken for a try at a message. */
void paste_end(bool expects_mail);
/* The next key of a finished paste that was not mail. */
bool paste_next_key(Key *key);

/* A message or a link that is waiting, or NULL. Every wait returns EVENT_LEAVE until it has been
 * cleared. It may be one byte longer than MOST_MAIL_BYTES, and then it has been cut. */
const char *paste_mail(void);
void paste_clear(void);

#endif
