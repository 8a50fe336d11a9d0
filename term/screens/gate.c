#include "term/screens/gate.h"

enum {
    BURST_MS = 30,   /* the gaps in type-ahead, or in a paste that is not marked as one */
    PASTE_KEYS = 5,  /* nobody types this many with such gaps */
    REPEAT_MS = 250, /* above the gaps of the slowest key repeat in common use */
    /* A press waits three ticks for a repeat. Keyboards repeat every 30 to 90 ms by default. */
    TICK_MS = 40,
    TICKS_TO_PASS = 3
};

void gate_shut(Gate *gate, Time now)
{
    *gate = (Gate){.state = GATE_SHUT, .deadline = now + BURST_MS};
}

static void keep_shut(Gate *gate, Time until)
{
    if (gate->state != GATE_SHUT || gate->deadline < until) {
        *gate = (Gate){.state = GATE_SHUT, .deadline = until};
    }
}

void gate_key(Gate *gate, bool is_seat_key, bool pasted, Time now)
{
    gate->burst = now - gate->last_key < BURST_MS ? gate->burst + 1 : 1;
    gate->last_key = now;
    if (gate->state == GATE_SHUT || pasted || (is_seat_key && gate->burst >= PASTE_KEYS)) {
        keep_shut(gate, now + (is_seat_key ? REPEAT_MS : BURST_MS));
    } else if (gate->state == GATE_OPEN && is_seat_key) {
        *gate = (Gate){.state = GATE_PRESSED, .deadline = now + TICK_MS};
    } else if (gate->state == GATE_PRESSED && is_seat_key) {
        keep_shut(gate, now + REPEAT_MS);
    } else if (gate->state == GATE_PRESSED) {
        /* Another key would have ended any repeat: this is a quick player's first. */
        *gate = (Gate){.state = GATE_PASSED, .deadline = NEVER};
    }
}

void gate_time(Gate *gate, Time now)
{
    if (gate->state == GATE_SHUT) {
        *gate = (Gate){.state = GATE_OPEN, .deadline = NEVER};
    } else if (gate->state == GATE_PRESSED && ++gate->ticks == TICKS_TO_PASS) {
        *gate = (Gate){.state = GATE_PASSED, .deadline = NEVER};
    } else if (gate->state == GATE_PRESSED) {
        gate->deadline = now + TICK_MS;
    }
}
