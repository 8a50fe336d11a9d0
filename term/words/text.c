#include "term/words/text.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define DOMAIN "jmc"

/* A program that is run from its build tree has its catalogues beside it. */
static void find_catalogues(void)
{
    char program[PATH_MAX] = "";
    char beside[PATH_MAX + 32];

    bindtextdomain(DOMAIN, LOCALEDIR);
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0) {
        snprintf(beside, sizeof beside, "%s/generated/locale", dirname(program));
        if (access(beside, R_OK) == 0) {
            bindtextdomain(DOMAIN, beside);
        }
    }
}

void text_start(bool ascii_only)
{
    if (ascii_only) {
        setlocale(LC_MESSAGES, "C");
    }
    find_catalogues();
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    textdomain(DOMAIN);
}

const char *text_in_context(const char *marked)
{
    const char *translated = gettext(marked);

    return translated != marked ? translated : strchr(marked, '\004') + 1;
}

Phrase phrase(const char *format, ...)
{
    Phrase made;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void phrase_add(Phrase *phrase, const char *format, ...)
{
    size_t length = strlen(phrase->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(phrase->text + length, sizeof phrase->text - length, format, arguments);
    va_end(arguments);
}
