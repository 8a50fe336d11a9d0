#include "term/device/probe.h"

#include "base/clock.h"
#include "base/system.h"
#include "term/device/emit.h"
#include "term/device/keys.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A picture of one pixel, to be checked but not kept. */
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define KITTY_SAYS_YES "\033_Gi=31;OK"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_LARGEST_SIXEL "\033[?2;1;0S"
#define ASK_ALTERNATE_SCREEN "\033[?1049$p"
/* Every terminal answers this one, so it goes last. */
#define ASK_ATTRIBUTES "\033[c"

enum { MOST_NUMBERS = 32, LARGEST_NUMBER = 99999, ATTRIBUTE_SIXEL = 4, PATIENCE_MS = 250 };

Abilities abilities;

static bool awaited;
static int64_t asked_at;
static bool is_cell_asked_for;

/* These would take kitty's question for a new title. */
static bool is_multiplexer(void)
{
    const char *name = getenv("TERM");

    return name != NULL && (strstr(name, "screen") == name || strstr(name, "tmux") == name);
}

void probe_ask(void)
{
    emit_text(is_multiplexer() ? "" : ASK_KITTY);
    emit_text(ASK_CELL_SIZE ASK_LARGEST_SIXEL ASK_ALTERNATE_SCREEN ASK_ATTRIBUTES);
    awaited = true;
    asked_at = clock_ms();
}

void probe_measure_cell(void)
{
    if (is_cell_asked_for && (abilities.kitty || abilities.sixel)) {
        emit_text(ASK_CELL_SIZE);
    } else {
        window_cell_size(STDOUT_FILENO, &abilities.cell.width, &abilities.cell.height);
    }
}

/* Returns how many there were. */
static int read_numbers(const uint8_t *reply, size_t size, int *numbers)
{
    int last = 0;

    for (size_t at = 0; at < size && last < MOST_NUMBERS; ++at) {
        if (reply[at] == ';') {
            ++last;
        } else if (reply[at] >= '0' && reply[at] <= '9' && numbers[last] < LARGEST_NUMBER / 10) {
            numbers[last] = numbers[last] * 10 + reply[at] - '0';
        }
    }
    return last < MOST_NUMBERS ? last + 1 : last;
}

bool probe_hear(const uint8_t *reply, size_t size)
{
    int numbers[MOST_NUMBERS] = {0};
    int count = read_numbers(reply, size, numbers);
    uint8_t kind = reply[size - 1];

    if (size > strlen(KITTY_SAYS_YES) && !memcmp(reply, KITTY_SAYS_YES, strlen(KITTY_SAYS_YES))) {
        abilities.kitty = true;
    } else if (kind == 't' && numbers[0] == 6 && numbers[1] > 0 && numbers[2] > 0) {
        /* Where the driver knows the size too, it is the sooner to know of a change. */
        is_cell_asked_for = is_cell_asked_for || abilities.cell.height == 0;
        abilities.cell = (PixelSize){numbers[2], numbers[1]};
    } else if (kind == 'S' && numbers[0] == 2 && numbers[1] == 0) {
        abilities.largest_sixel = (PixelSize){numbers[2], numbers[3]};
    } else if (kind == 'y' && numbers[0] == 1049) {
        abilities.no_alternate_screen = numbers[1] == 2 || numbers[1] == 4;
    } else if (kind == 'c') {
        awaited = false;
        for (int i = 1; i < count; ++i) {
            abilities.sixel = abilities.sixel || numbers[i] == ATTRIBUTE_SIXEL;
        }
    }
    return !awaited && (abilities.kitty || abilities.sixel);
}

void probe_settle(void)
{
    struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
    uint8_t bytes[256];
    size_t size = 0;
    Press press;

    while (awaited && size < sizeof bytes) {
        int64_t left = asked_at + PATIENCE_MS - clock_ms();

        if (left <= 0 || poll(&keyboard, 1, (int)left) <= 0 ||
            read(STDIN_FILENO, &bytes[size++], 1) != 1) {
            return;
        }
        if (press_decode(bytes, size, false, &press) > 0) {
            awaited = press.key != PRESS_REPLY || bytes[size - 1] != 'c';
            size = 0;
        }
    }
}
