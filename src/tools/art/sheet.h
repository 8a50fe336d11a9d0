/* A file of art, read and checked. docs/graphics.md describes the format. */
#ifndef JMC_TOOLS_ART_SHEET_H
#define JMC_TOOLS_ART_SHEET_H

#include <stdbool.h>

enum { MOST_WIDTH = 64, MOST_HEIGHT = 24, MOST_PICTURES = 96, NAME_LENGTH = 24 };

/* The width of a picture that takes it from its first row. */
enum { ANY_WIDTH = 0 };

typedef struct {
    char name[NAME_LENGTH];
    int width;
    int height;
    bool optional;
    unsigned line; /* of its heading, or 0 if the file does not have it */
    unsigned row_lines[MOST_HEIGHT];
    bool pixels[MOST_HEIGHT][MOST_WIDTH];
} Picture;

typedef struct {
    const char *path;
    int count;
    Picture pictures[MOST_PICTURES];
} Sheet;

/* Says that the file may hold a picture. It must, unless the caller then marks it optional. */
Picture *sheet_expect(Sheet *sheet, const char *name, int width, int height);

/* Fills in the expected pictures, or fails. */
void sheet_read(Sheet *sheet, const char *path);

/* Prints "FILE:LINE: cause", and exits. */
_Noreturn void sheet_fail(const Sheet *sheet, unsigned line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
