/* The hand-over's guard: only a fresh, single press of the seat key may show a view.
 *
 * A terminal reports no key releases, so a held key is known only by its repeats. The gate opens,
 * and the prompt appears, once the keyboard is quiet. A press then counts if it does not repeat.
 */
#ifndef JMC_TERM_SCREENS_GATE_H
#define JMC_TERM_SCREENS_GATE_H

#include "term/widgets/events.h"

typedef enum { GATE_SHUT, GATE_OPEN, GATE_PRESSED, GATE_PASSED } GateState;

typedef struct {
    GateState state;
    Time deadline;
    int ticks; /* since the press */
    int burst; /* how many keys have come in a rush */
    Time last_key;
} Gate;

void gate_shut(Gate *gate, Time now);

/* Call it for every key or click since the gate was shut. */
void gate_key(Gate *gate, bool is_seat_key, bool pasted, Time now);

/* Call it once the deadline has passed with no key waiting. */
void gate_time(Gate *gate, Time now);

#endif
