/* Colours and text on the curses screen. All text is UTF-8, and whatever is off screen is cut. */
#ifndef JMC_TERM_WIDGETS_PAINT_H
#define JMC_TERM_WIDGETS_PAINT_H

#include "core/piece.h"
#include "term/device/keys.h"

typedef enum {
    INK_PAPER,
    INK_TEXT,
    INK_DIM,
    INK_BRIGHT,
    INK_ACCENT,
    INK_WARNING,
    INK_GOOD,
    INK_BAR,
    INK_RED_TEXT,
    INK_BLUE_TEXT,
    INK_RED_FACE,
    INK_BLUE_FACE,
    INK_RED_BACK,
    INK_BLUE_BACK,
    INK_RED_VICTOR, /* the back of a piece that has won a battle */
    INK_BLUE_VICTOR,
    INK_RED_CAMP,
    INK_BLUE_CAMP,
    INK_LIGHT_SQUARE,
    INK_DARK_SQUARE,
    INK_MARK,
    INK_WATER,
    INK_WAVE,
    INK_BRIDGE,
    INK_PLANK,
    INK_CURSOR,
    INK_TARGET,
    INK_ATTACK,
    INK_TRAIL,
    INK_HINT,
    /* The BBC Micro's eight colours, in its order. */
    INK_BBC,
    INK_COUNT = INK_BBC + 8,
    INK_CLEAR = INK_COUNT /* as a background: whatever is there already */
} Ink;

/* The ink of a side, from one of the pairs above. */
#define SIDE_INK(red_ink, side) ((Ink)((red_ink) + (side)))

enum {
    PLAIN = 0,
    BOLD = 1,
    REVERSED = 2, /* only where there is no colour to do its work */
    NEGATIVE = 4  /* the glyph is cut out of the ink */
};

typedef struct {
    Ink ink;
    Ink ground;
    unsigned emphasis;
} Style;

#define STYLE(ink, ground, emphasis) ((Style){ink, ground, emphasis})
#define STYLE_TEXT STYLE(INK_TEXT, INK_PAPER, PLAIN)
#define STYLE_DIM STYLE(INK_DIM, INK_PAPER, PLAIN)
#define STYLE_STRONG STYLE(INK_BRIGHT, INK_PAPER, BOLD)
#define STYLE_HEADING STYLE(INK_ACCENT, INK_PAPER, BOLD)
#define STYLE_WARNING STYLE(INK_WARNING, INK_PAPER, BOLD)
#define STYLE_CHOSEN STYLE(INK_MARK, INK_ACCENT, REVERSED)
#define STYLE_SIDE(side) STYLE(SIDE_INK(INK_RED_TEXT, side), INK_PAPER, BOLD)

typedef struct {
    int row;
    int column;
    int height;
    int width;
} Area;

/* Starts a frame, and returns the whole screen. terminal_show ends it. */
Area paint_begin(void);

void paint_glyph(int row, int column, Style style, uint32_t glyph);
void paint_fill(Area area, Style style, uint32_t glyph);

/* For a character that terminals draw at different widths. It takes two columns. */
void paint_symbol(int row, int column, Style style, const char *symbol);

/* Paints no more than `room` columns, and returns how many it used. */
int paint_text(int row, int column, int room, Style style, const char *text);
void paint_centred(int row, int column, int room, Style style, const char *text);

/* A character to a row. */
void paint_downward(int row, int column, Style style, const char *text);

/* Wraps the text into the top of the area, and takes the rows that it used off the area. */
void paint_wrapped(Area *area, Style style, const char *text);
int wrapped_height(const char *text, int width);
int text_width(const char *text);

/* Takes rows off the top of an area, and returns them. */
Area area_take(Area *area, int rows);
bool area_holds(Area area, int row, int column);

/* Until the next frame, a click in the area counts as the key. */
void paint_button(Area area, Key key);
Key paint_button_at(int row, int column);

#endif
