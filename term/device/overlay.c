#include "term/device/overlay.h"

#include "base/utf8.h"
#include "term/device/emit.h"
#include "term/device/graphics.h"

#include <curses.h>
#include <string.h>
#include <term.h>

enum { MOST_SYMBOLS = 512 };

typedef struct {
    int row;
    int column;
    uint32_t glyph; /* 0 for no cursor */
} Spot;

typedef struct {
    int row;
    int column;
    int rows; /* 0 for no picture */
    int scale;
} Placement;

static Spot symbols[MOST_SYMBOLS];
static int symbol_count;

static struct {
    Spot cursor;
    Placement picture;
} next, shown;

static Pen picture_pixels[SCREEN_PIXELS];
static bool has_new_pixels;

void overlay_cursor(int row, int column)
{
    next.cursor = (Spot){row, column, ' '};
}

void overlay_symbol(int row, int column, uint32_t glyph)
{
    if (symbol_count < MOST_SYMBOLS && row >= 0 && row < LINES && column + 2 <= COLS) {
        symbols[symbol_count++] = (Spot){row, column, glyph};
    }
}

void overlay_picture(int row, int column, int rows, const Pen *pixels, int scale)
{
    next.picture = (Placement){row, column, rows, scale};
    has_new_pixels = memcmp(picture_pixels, pixels, sizeof picture_pixels) != 0;
    memcpy(picture_pixels, pixels, sizeof picture_pixels);
}

uint64_t overlay_row_hash(int row)
{
    uint64_t hash = 0;

    for (int i = 0; i < symbol_count; ++i) {
        if (symbols[i].row == row) {
            hash = hash * 65599 + ((uint64_t)symbols[i].column << 32 | symbols[i].glyph);
        }
    }
    return hash;
}

bool overlay_has_changed(void)
{
    return has_new_pixels || memcmp(&next, &shown, sizeof next) != 0;
}

bool overlay_loses_picture(void)
{
    return shown.picture.rows > 0 &&
           memcmp(&next.picture, &shown.picture, sizeof next.picture) != 0;
}

void overlay_park_cursor(void)
{
    emit_capability(cursor_invisible);
    emit_move(0, 0);
}

static void send_symbol(Spot symbol)
{
    cchar_t cell;
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes = 0;
    short pair = 0;
    char bytes[UTF8_LONGEST];

    mvin_wch(symbol.row, symbol.column, &cell);
    getcchar(&cell, characters, &attributes, &pair, NULL);
    vid_puts(attributes & ~A_COLOR, pair, NULL, putchar);
    emit_move(symbol.row, symbol.column);
    emit_bytes(bytes, utf8_encode(symbol.glyph, bytes));
}

static bool is_picture_due(const bool *sent)
{
    bool due = has_new_pixels || shown.picture.rows == 0;

    for (int row = 0; row < next.picture.rows; ++row) {
        due = due || sent[next.picture.row + row];
    }
    return due && next.picture.rows > 0;
}

void overlay_send(const bool *sent)
{
    for (int i = 0; i < symbol_count; ++i) {
        if (sent[symbols[i].row]) {
            send_symbol(symbols[i]);
        }
    }
    if (symbol_count > 0) {
        vid_puts(A_NORMAL, 0, NULL, putchar);
    }
    if (is_picture_due(sent)) {
        emit_move(next.picture.row, next.picture.column);
        graphics_draw((Image){picture_pixels, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT},
                      next.picture.scale);
    }
    /* With no cursor to show, the top left is safest: a window that shrinks keeps the cursor's
     * row, and scrolls away those above it. */
    emit_move(next.cursor.row, next.cursor.column);
    emit_capability(next.cursor.glyph != 0 && next.picture.rows == 0 ? cursor_normal : NULL);
}

void overlay_next(void)
{
    shown = next;
    memset(&next, 0, sizeof next);
    symbol_count = 0;
    has_new_pixels = false;
}
