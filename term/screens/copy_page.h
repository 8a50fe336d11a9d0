/* A page of text for the player to send. It also goes to the clipboard. */
#ifndef JMC_TERM_SCREENS_COPY_PAGE_H
#define JMC_TERM_SCREENS_COPY_PAGE_H

/* `advice` is shown below the text, if there is room. */
void copy_page(const char *title, const char *text, const char *advice);

#endif
