#include "tools/art/sheet.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Sheet *sheet;
    unsigned line;
    Picture *picture; /* the one being read, or NULL before the first */
    int rows;
} Reading;

void sheet_fail(const Sheet *sheet, unsigned line, const char *format, ...)
{
    va_list arguments;

    fprintf(stderr, "%s:%u: ", sheet->path, line);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

Picture *sheet_expect(Sheet *sheet, const char *name, int width, int height)
{
    Picture *picture = &sheet->pictures[sheet->count++];

    snprintf(picture->name, sizeof picture->name, "%s", name);
    picture->width = width;
    picture->height = height;
    return picture;
}

static void finish_picture(const Reading *reading)
{
    const Picture *picture = reading->picture;

    if (picture != NULL && reading->rows < picture->height) {
        sheet_fail(reading->sheet, picture->line, "[%s] has %d rows, but needs %d", picture->name,
                   reading->rows, picture->height);
    }
}

static void read_heading(Reading *reading, char *text, size_t length)
{
    Sheet *sheet = reading->sheet;

    finish_picture(reading);
    if (length < 3 || text[length - 1] != ']') {
        sheet_fail(sheet, reading->line, "a heading is a name in square brackets");
    }
    text[length - 1] = '\0';
    for (int i = 0; i < sheet->count; ++i) {
        Picture *picture = &sheet->pictures[i];

        if (strcmp(picture->name, text + 1) != 0) {
            continue;
        }
        if (picture->line != 0) {
            sheet_fail(sheet, reading->line, "[%s] is already at line %u", picture->name,
                       picture->line);
        }
        picture->line = reading->line;
        reading->picture = picture;
        reading->rows = 0;
        return;
    }
    sheet_fail(sheet, reading->line, "this file has no picture called [%.40s]", text + 1);
}

static void read_row(Reading *reading, const char *text, size_t length)
{
    Picture *picture = reading->picture;
    size_t good = strspn(text, ".#");

    if (good < length) {
        sheet_fail(reading->sheet, reading->line,
                   "'%c' in column %zu: a pixel is '#' or '.', and a comment starts with ';'",
                   text[good], good + 1);
    }
    if (picture == NULL) {
        sheet_fail(reading->sheet, reading->line, "pixels before the first [heading]");
    }
    if (picture->width == ANY_WIDTH && length <= MOST_WIDTH) {
        picture->width = (int)length;
    }
    if (length != (size_t)picture->width) {
        sheet_fail(reading->sheet, reading->line, "this row has %zu pixels, but [%s] is %d wide",
                   length, picture->name, picture->width);
    }
    if (reading->rows == picture->height) {
        sheet_fail(reading->sheet, reading->line, "one row too many: [%s] is %d high",
                   picture->name, picture->height);
    }
    for (size_t x = 0; x < length; ++x) {
        picture->pixels[reading->rows][x] = text[x] == '#';
    }
    picture->row_lines[reading->rows++] = reading->line;
}

static void read_line(Reading *reading, char *text, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t start = 0;

    if (reading->line == 1 && strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0) {
        start = strlen(byte_order_mark);
    }
    start += strspn(text + start, " \t");
    text += start;
    length -= start;
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        text[--length] = '\0';
    }
    if (length == 0 || text[0] == ';') {
        return;
    }
    for (size_t i = 0; i < length; ++i) {
        if (!isprint((unsigned char)text[i])) {
            sheet_fail(reading->sheet, reading->line, "byte &%02X in column %zu is not plain text",
                       (unsigned char)text[i], start + i + 1);
        }
    }
    if (text[0] == '[') {
        read_heading(reading, text, length);
    } else {
        read_row(reading, text, length);
    }
}

void sheet_read(Sheet *sheet, const char *path)
{
    Reading reading = {.sheet = sheet};
    FILE *in = fopen(path, "r");
    static char *text;
    static size_t capacity;
    ssize_t length = 0;

    sheet->path = path;
    while (in != NULL && (length = getline(&text, &capacity, in)) >= 0) {
        ++reading.line;
        read_line(&reading, text, (size_t)length);
    }
    if (in == NULL || ferror(in)) {
        sheet_fail(sheet, reading.line + 1, "%s", strerror(errno));
    }
    fclose(in);
    finish_picture(&reading);
    for (int i = 0; i < sheet->count; ++i) {
        if (sheet->pictures[i].line == 0 && !sheet->pictures[i].optional) {
            sheet_fail(sheet, reading.line + (reading.line == 0), "[%s] is missing",
                       sheet->pictures[i].name);
        }
    }
}
