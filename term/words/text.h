/* Translation. Only what a curses screen shows is translated. */
#ifndef JMC_TERM_WORDS_TEXT_H
#define JMC_TERM_WORDS_TEXT_H

#include <libintl.h>
#include <stdbool.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name that every gettext program uses */
#define _(message) gettext(message)
/* Marks a message in a table, to be passed through _() when it is shown. */
#define N_(message) message
/* The same with a context, for text_in_context: one English word may need two translations. */
#define NC_(context, message) context "\004" message

const char *text_in_context(const char *marked);

/* A program that is run from its build tree has its catalogues beside it. */
void text_find_catalogues(const char *program_name);

/* Chooses the locale's language, or English for a terminal that can show only ASCII. */
void text_start(bool ascii_only);

/* Returned by value, so `phrase(...).text` can go straight into a call. It is cut if too long. */
typedef struct {
    char text[768];
} Phrase;

#define NO_WORDS ((Phrase){""})

Phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));
void phrase_add(Phrase *phrase, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* On a line of its own, unless it is empty. */
void phrase_add_paragraph(Phrase *phrase, Phrase paragraph);

#endif
