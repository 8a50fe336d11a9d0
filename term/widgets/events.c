#include "term/widgets/events.h"

#include "base/clock.h"
#include "session/mail.h"
#include "term/device/probe.h"
#include "term/device/signals.h"
#include "term/device/terminal.h"
#include "term/widgets/paint.h"
#include "term/widgets/paste.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ESCAPE_MS = 25,     /* how long ESC waits to become the start of a sequence */
    ANSWER_MS = 475,    /* how much longer, if the terminal has been asked about it */
    UNASKED_MS = 75,    /* or if it cannot be asked */
    SEQUENCE_MS = 1000, /* how long a sequence that has started waits for its end */
    LONGEST_ESCDELAY = 60000,
    PASTE_MS = 1000, /* a paste that has lost its end must not shut the keyboard out */
    BURST_MS = 250,  /* the same, for a terminal that does not mark its pastes */
    CTRL_L = 0x0C
};

static struct {
    uint8_t bytes[4096];
    size_t size;
    Time arrived;
    Time paste_wait; /* the silence that would end the paste, or 0 if there is none */
    Time extra_wait; /* that a lone ESC has been given */
    Time guess_ends; /* until then, an ESC that was taken for the key may prove to be more */
} input;

static Session *served;
static bool is_secret;
static bool must_hide;

Time time_now(void)
{
    return clock_ms();
}

Time time_after(int milliseconds)
{
    return milliseconds < 0 ? NEVER : time_now() + milliseconds;
}

static Time earlier(Time first, Time second)
{
    return first < second ? first : second;
}

/* The user's own wait after ESC, or -1. */
static Time escape_delay(void)
{
    const char *setting = getenv("ESCDELAY");
    char *end = NULL;
    long delay = setting != NULL ? strtol(setting, &end, 10) : -1;

    return delay < 0 || end == setting || *end != '\0' ? -1 : earlier(delay, LONGEST_ESCDELAY);
}

/* How long an unfinished press waits for its next byte. */
static Time patience(void)
{
    Time delay = escape_delay();

    if (input.size > 1 || input.bytes[0] != PRESS_ESCAPE) {
        return delay > SEQUENCE_MS ? delay : SEQUENCE_MS;
    }
    return delay >= 0 ? delay : ESCAPE_MS + input.extra_wait;
}

/* Nobody types a message, so one that arrives unmarked has been pasted all the same. */
static bool holds_unmarked_mail(void)
{
    char text[sizeof input.bytes + 1];

    memcpy(text, input.bytes, input.size);
    text[input.size] = '\0';
    return strstr(text, "\033[200~") == NULL && mail_is_in(text);
}

static void end_paste(void)
{
    input.paste_wait = 0;
    paste_end(served != NULL && session_status(served)->mode == MODE_FRIEND);
}

static void read_input(void)
{
    ssize_t count = read(STDIN_FILENO, input.bytes + input.size, sizeof input.bytes - input.size);

    if (count > 0) {
        /* The rest of a sequence, however late, must not be typed as letters. */
        if (time_now() < input.guess_ends && (input.bytes[0] == '[' || input.bytes[0] == 'O') &&
            (size_t)count < sizeof input.bytes) {
            memmove(input.bytes + 1, input.bytes, (size_t)count);
            input.bytes[input.size++] = PRESS_ESCAPE;
        }
        input.extra_wait = 0;
        input.guess_ends = 0;
        input.size += (size_t)count;
        input.arrived = time_now();
        if (input.paste_wait == 0 && holds_unmarked_mail()) {
            input.paste_wait = BURST_MS;
        }
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        terminal_end();
    }
}

static Time patience_ends(void)
{
    if (input.paste_wait > 0) {
        return input.arrived + input.paste_wait;
    }
    return input.size == 0 ? NEVER : input.arrived + patience();
}

static Event event_of(Press press, bool pasted)
{
    Event event = {EVENT_PRESS, key_command(press.key), press.key, pasted, press.row, press.column};
    Key button = press.key == PRESS_CLICK ? paint_button_at(press.row, press.column) : 0;

    if (button != PRESS_NOTHING) {
        event.key = button;
    }
    if (press.key == CTRL_L) {
        terminal_forget();
        return (Event){.kind = EVENT_REDRAW};
    }
    return event;
}

static bool take_pasted(Event *event)
{
    Press press = {0};

    if (paste_mail() != NULL) {
        *event = (Event){.kind = EVENT_LEAVE};
    } else if (paste_next_key(&press.key)) {
        *event = event_of(press, true);
    } else {
        return false;
    }
    return true;
}

static bool take_press(bool no_more, Event *event)
{
    Press press;
    size_t length = 0;

    while ((length = press_decode(input.bytes, input.size,
                                  no_more || input.size == sizeof input.bytes, &press)) > 0) {
        bool is_news = press.key == PRESS_REPLY && probe_hear(input.bytes, length);

        input.size -= length;
        memmove(input.bytes, input.bytes + length, input.size);
        if (is_news) {
            *event = (Event){.kind = EVENT_REDRAW};
            return true;
        }
        if (press.key == PRESS_PASTE_START) {
            input.paste_wait = PASTE_MS;
        } else if (press.key == PRESS_PASTE_END) {
            end_paste();
            if (take_pasted(event)) {
                return true;
            }
        } else if (press.key == PRESS_NOTHING || press.key == PRESS_REPLY) {
            continue;
        } else if (input.paste_wait > 0) {
            paste_add(press.key);
        } else {
            *event = event_of(press, false);
            return true;
        }
    }
    return false;
}

/* No wait can tell the Esc key from a slow link, but the terminal can: its answer to a question
 * arrives behind the rest of any sequence, and starts with an ESC of its own. */
static bool lose_patience(Event *event)
{
    bool is_lone = input.size == 1 && input.bytes[0] == PRESS_ESCAPE;

    if (input.paste_wait > 0) {
        end_paste();
        return take_pasted(event);
    }
    if (is_lone && input.extra_wait == 0 && escape_delay() < 0) {
        input.extra_wait = terminal_ask_status() ? ANSWER_MS : UNASKED_MS;
        return false;
    }
    input.guess_ends = is_lone ? time_after(SEQUENCE_MS) : 0;
    return take_press(true, event);
}

static int milliseconds_until(Time deadline)
{
    Time left = deadline - time_now();

    return deadline == NEVER ? -1 : left < 0 ? 0 : (int)earlier(left, INT32_MAX);
}

/* Waits once. Returns false if nothing came of it for the caller. */
static bool poll_once(Time deadline, Event *event)
{
    enum { KEYBOARD, SIGNALS, SESSION };
    Wake wake = served != NULL ? session_wake(served) : WAKE_NEVER;
    Time session_due = time_after(wake.milliseconds);
    struct pollfd watched[SESSION + WAKE_MOST] = {
        [KEYBOARD] = {STDIN_FILENO, POLLIN, 0},
        [SIGNALS] = {signals_descriptor(), POLLIN, 0},
    };
    Time until = earlier(earlier(deadline, session_due), patience_ends());

    memcpy(watched + SESSION, wake.watched, wake.count * sizeof *watched);

    int ready = poll(watched, SESSION + wake.count, milliseconds_until(until));
    bool has_keys = watched[KEYBOARD].revents != 0;

    if (ready < 0 || watched[SIGNALS].revents) {
        return false;
    }
    if (has_keys) {
        read_input();
    } else if (time_now() >= patience_ends() && lose_patience(event)) {
        return true;
    }
    if (ready > has_keys || time_now() >= session_due) {
        session_work(served);
        event->kind = EVENT_REDRAW;
        return true;
    }
    event->kind = EVENT_TIME;
    return !has_keys && time_now() >= deadline;
}

Event event_wait(Time deadline)
{
    Event event = {0};

    do {
        Disturbance disturbance = terminal_attend(is_secret);
        bool disturbed = disturbance != UNDISTURBED;

        if (disturbance == RESUMED) {
            input.size = 0; /* whoever typed these may have gone */
            input.paste_wait = 0;
            paste_clear();
        }
        must_hide = must_hide || (disturbed && is_secret);
        if (must_hide || terminal_is_ending()) {
            return (Event){.kind = EVENT_LEAVE};
        }
        if (disturbed) {
            return (Event){.kind = EVENT_REDRAW};
        }
    } while (!take_pasted(&event) && !take_press(false, &event) && !poll_once(deadline, &event));
    return event;
}

Event event_next(void)
{
    Event event = event_wait(NEVER);

    if (event.key == ' ' && is_secret) {
        must_hide = true;
        return (Event){.kind = EVENT_LEAVE};
    }
    return event;
}

Session *events_serve(Session *session)
{
    Session *before = served;

    served = session;
    return before;
}

void events_set_secret(bool secret)
{
    is_secret = secret;
    must_hide = false;
}

bool events_must_hide(void)
{
    return must_hide;
}
