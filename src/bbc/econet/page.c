#include "bbc/econet/page.h"

#include "bbc/disc.h"
#include "bbc/econet/line.h"
#include "bbc/keys.h"
#include "screen/gfx.h"
#include "screen/screen.h"

#include <stddef.h>

enum { NOTICE_ROW = 21, FOOTER_ROW = 26, KEY_DELETE = 0x7F };

static const char *shown_notice;

void page_open(const char *text)
{
    shown_notice = NULL;
    gfx_clear_screen();
    gfx_at(0, 1);
    gfx_text(PAPER_RED INK_WHITE "\n  JMC ON ECONET");
    if (nfs_station) {
        gfx_text("            ");
        gfx_text(line_station_name(nfs_station));
    }
    gfx_text("\n\n" PAPER_BLACK);
    gfx_at(PAGE_MARGIN, FOOTER_ROW);
    gfx_text(KEY("ESCAPE") "GOES BACK");
    gfx_at(PAGE_MARGIN, PAGE_FIRST_ROW);
    gfx_text(text);
}

void page_notice(const char *message)
{
    if (message != shown_notice) {
        shown_notice = message;
        gfx_at(PAGE_MARGIN, NOTICE_ROW);
        gfx_text(message ? message : (const char *)"\n\n");
    }
}

bool page_input(uint8_t row, char *text, uint8_t limit)
{
    uint8_t length = 0;

    for (;;) {
        Input key;

        text[length] = '\0';
        gfx_at(PAGE_MARGIN, row);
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
    page_refuse("THE PROGRAM COULD NOT BE LOADED.\n\n"
                "PUT THE JMC DISC BACK IN THE DRIVE.");
}
