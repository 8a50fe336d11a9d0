#include "bbc/econet/page.h"

#include "bbc/disc.h"
#include "bbc/econet/line.h"
#include "bbc/keys.h"
#include "screen/full/pages.h"
#include "screen/gfx.h"
#include "screen/pieces.h"
#include "screen/screen.h"

#include <stddef.h>

enum { NOTICE_ROW = 21, KEY_DELETE = 0x7F };

static const char *shown_notice;

#ifdef FULL_EDITION

/* The text keeps to the left of a picture. TEXT_RIGHT and STATION_LEFT are in bytes. */
enum { FOOTER_ROW = 24, FIRST_Y = 34, TEXT_RIGHT = 61, STATION_LEFT = 62, STATION_Y = 8 };
enum { PICTURE_X = 244, PICTURE_Y = 56, PICTURE_ROWS = 5, RIVER_ROW = 2 };

void page_at(uint8_t row)
{
    gfx_place(PAGE_LEFT, TEXT_RIGHT, (uint8_t)(FIRST_Y + (row - PAGE_FIRST_ROW) * LINE_PITCH));
}

/* Two armies face down, across a bridge. */
static void draw_picture(void)
{
    static const uint8_t water[] = {
        BLOCK(PICTURE_X, PICTURE_Y + RIVER_ROW * WINDOW_SIZE + 4, 3 * WINDOW_SIZE, 15, PEN_BLUE),
        0};
    uint8_t row;
    uint16_t x;

    gfx_fill(water);
    for (row = 0; row < PICTURE_ROWS; ++row) {
        uint8_t y = (uint8_t)(PICTURE_Y + row * WINDOW_SIZE);

        for (x = PICTURE_X; x < WINDOW_LAST_X; x += WINDOW_SIZE) {
            if (row == RIVER_ROW) {
                river_draw(x, y, x == PICTURE_X + WINDOW_SIZE);
            } else {
                gfx_window(x, y);
                gfx_clear();
                piece_draw(PIECE(row < RIVER_ROW ? BLUE : RED, HIDDEN));
                gfx_blit();
            }
        }
    }
}

static void draw_heading(void)
{
    full_page_begin("Econet");
    if (nfs_station) {
        full_page_at(STATION_LEFT, STATION_Y);
        gfx_text(PAPER_BLUE);
        gfx_text(line_station_name(nfs_station));
    }
    draw_picture();
}

#else

enum { FOOTER_ROW = 26, MARGIN = 2 };

void page_at(uint8_t row)
{
    gfx_at(MARGIN, row);
}

static void draw_heading(void)
{
    gfx_clear_screen();
    gfx_at(0, 1);
    gfx_text(PAPER_RED INK_WHITE "\n  JMC on econet");
    if (nfs_station) {
        gfx_text("            ");
        gfx_text(line_station_name(nfs_station));
    }
    gfx_text("\n\n");
}

#endif

void page_open(const char *text)
{
    shown_notice = NULL;
    draw_heading();
    page_at(FOOTER_ROW);
    gfx_text(PAPER_BLACK KEY("ESCAPE") "goes back");
    page_at(PAGE_FIRST_ROW);
    gfx_text(text);
}

void page_notice(const char *message)
{
    if (message != shown_notice) {
        shown_notice = message;
        page_at(NOTICE_ROW);
        gfx_text(message ? message : (const char *)"\n\n");
    }
}

bool page_input(uint8_t row, char *text, uint8_t limit)
{
    uint8_t length = 0;

    for (;;) {
        Input key;

        text[length] = '\0';
        page_at(row);
        gfx_text(text);
        gfx_text(PAPER_WHITE " " PAPER_BLACK "\n");
        key = key_wait();
        if (key >= 'a' && key <= 'z') {
            key -= 'a' - 'A';
        }
        if (key == INPUT_ESCAPE || (key == INPUT_RETURN && length)) {
            return key == INPUT_RETURN;
        }
        if (key == KEY_DELETE && length) {
            --length;
        } else if (key >= ' ' && key <= 'Z' && length < limit) {
            text[length++] = (char)key;
        }
    }
}

void page_refuse(const char *text)
{
    page_open(text);
    key_flush();
    key_wait();
}

void page_chain(const char *name)
{
    disc_chain(name);
    page_refuse("The program could not be loaded.\n\n"
                "Put the JMC disc back in the drive.");
}
