#include "record/document.h"

#include <stdlib.h>
#include <string.h>

/* Whether the text's clean form is `clean`. */
static bool says(DocumentReader *read, const char *text, const char *clean, Outline *outline)
{
    char *found = text != NULL ? read((const uint8_t *)text, strlen(text), outline) : NULL;
    bool same = found != NULL && strcmp(found, clean) == 0;

    free(found);
    return same;
}

char *document_revise(DocumentReader *read, const uint8_t *typed, size_t size, const char *clean)
{
    Outline original = {0};
    Outline before = {0};
    Outline after = {0};
    char *was = read(typed, size, &original);
    char *revised = NULL;

    if (says(read, was, was, &before) && says(read, clean, clean, &after)) {
        revised = outline_revise(&original, &before, &after);
    }
    if (!says(read, revised, clean, NULL)) {
        free(revised);
        revised = NULL;
    }
    free(was);
    outline_free(&original);
    outline_free(&before);
    outline_free(&after);
    return revised;
}
