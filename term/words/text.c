#include "term/words/text.h"

#include "base/process.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DOMAIN "jmc"

void text_find_catalogues(const char *program_name)
{
    char path[PATH_MAX];
    char program[PATH_MAX];

    bindtextdomain(DOMAIN, LOCALEDIR);
    if (program_find(program_name, path) && realpath(path, program) != NULL &&
        snprintf(path, sizeof path, "%s/generated/locale", dirname(program)) < PATH_MAX &&
        access(path, R_OK) == 0) {
        bindtextdomain(DOMAIN, path);
    }
}

void text_start(bool ascii_only)
{
    if (ascii_only) {
        setlocale(LC_MESSAGES, "C");
    }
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

void phrase_add_paragraph(Phrase *phrase, Phrase paragraph)
{
    if (paragraph.text[0] != '\0') {
        phrase_add(phrase, "%s%s", phrase->text[0] != '\0' ? "\n" : "", paragraph.text);
    }
}
