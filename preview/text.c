/* Text and blocks, in C: the twin of text.s and letters.s in src/bbc/gfx. */
#include "preview/preview.h"

#include <assert.h>
#include <string.h>

enum { SPACE_WIDTH = 3 };

static Edition edition;

/* All in pixels. */
static int margin;
static int right_edge;
static int pitch;
static int scale;
static int text_x;
static int text_y;

static unsigned columns[PIXELS_PER_BYTE];
static int gathered;

static Pen ink;
static Pen paper;

void preview_use_font(Edition chosen)
{
    edition = chosen;
}

void gfx_place(uint8_t left, uint8_t right, uint8_t y)
{
    margin = text_x = left * PIXELS_PER_BYTE;
    right_edge = right * PIXELS_PER_BYTE;
    text_y = y;
    pitch = LINE_PITCH;
    scale = 1;
    gathered = 0;
}

void gfx_at(uint8_t column, uint8_t row)
{
    gfx_place((uint8_t)(column * CHARACTER_SIZE / PIXELS_PER_BYTE), SCREEN_COLUMNS,
              (uint8_t)(row * CHARACTER_SIZE));
    pitch = CHARACTER_SIZE;
}

/* Writes the byte that the gathered columns have begun, with paper after them. The BBC clips text
 * at the margin, but none of ours may need it. */
static void show_columns(void)
{
    for (int i = 0; i < PIXELS_PER_BYTE && gathered > 0; ++i) {
        unsigned bits = i < gathered ? columns[i] : 0;

        assert(text_x < right_edge || bits == 0);
        for (int y = 0; y < CHARACTER_SIZE * scale && text_x < right_edge; ++y) {
            preview_plot(text_x + i, text_y + y, bits & 0x80U >> y / scale ? ink : paper);
        }
    }
}

static void finish_byte(void)
{
    show_columns();
    text_x += PIXELS_PER_BYTE;
    gathered = 0;
}

/* The top pixel is the top bit. */
static void put_column(unsigned bits)
{
    for (int copy = 0; copy < scale; ++copy) {
        columns[gathered++] = bits;
        if (gathered == PIXELS_PER_BYTE) {
            finish_byte();
        }
    }
}

static int capital(char character)
{
    return character >= 'a' ? character - ('a' - 'A') : character;
}

static void put_capital(char character)
{
    const uint8_t *glyph = &art_font[(size_t)(capital(character) - FONT_FIRST) * GLYPH_ROWS];

    assert(capital(character) <= FONT_LAST);
    for (int x = 0; x < GLYPH_WIDTH; ++x) {
        unsigned bits = 0;

        for (int y = 0; y < GLYPH_ROWS; ++y) {
            bits |= glyph[y] & 0x80U >> x ? 0x40U >> y : 0;
        }
        put_column(bits);
    }
}

static void put_letter(char character)
{
    const uint8_t *starts = &art_letter_starts[character - FONT_FIRST];

    for (int i = 2 * starts[0]; i < 2 * starts[1] && art_letters[i] != 0; ++i) {
        put_column(art_letters[i]);
    }
    for (int gap = character == ' ' ? SPACE_WIDTH : 1; gap > 0; --gap) {
        put_column(0);
    }
}

static void obey(char code)
{
    if (gathered > 0) {
        finish_byte();
    }
    if (code >= CODE_PAPER) {
        paper = code & PEN_WHITE;
    } else if (code == CODE_LARGE) {
        scale = 2;
    } else if (code < '\n') {
        ink = code & PEN_WHITE;
    } else {
        while (code == '\n' && text_x < right_edge) {
            put_column(0);
        }
        text_x = margin;
        text_y += pitch;
    }
}

void gfx_char(char character)
{
    assert(character > 0 && character <= LETTER_LAST);
    if (character < FONT_FIRST) {
        obey(character);
    } else if (edition == EDITION_FULL) {
        put_letter(character);
    } else {
        put_capital(character);
    }
    show_columns();
}

void gfx_text(const char *text)
{
    while (*text != '\0') {
        gfx_char(*text++);
    }
}

void gfx_text_from(const char *list, uint8_t number)
{
    while (number-- > 0) {
        list += strlen(list) + 1;
    }
    gfx_text(list);
}

void gfx_fill(const uint8_t *blocks)
{
    for (const uint8_t *block = blocks; block[BLOCK_WIDTH] != 0; block += BLOCK_SIZE) {
        for (int y = block[BLOCK_TOP]; y < block[BLOCK_TOP] + block[BLOCK_HEIGHT]; ++y) {
            for (int column = 0; column < block[BLOCK_WIDTH]; ++column) {
                *preview_byte((block[BLOCK_LEFT] + column) * PIXELS_PER_BYTE, y) =
                    block[BLOCK_PATTERN];
            }
        }
    }
}
