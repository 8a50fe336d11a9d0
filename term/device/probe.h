/* What terminfo does not say, asked of the terminal itself. Nothing waits for the answers: they
 * come in among the keys. */
#ifndef JMC_TERM_DEVICE_PROBE_H
#define JMC_TERM_DEVICE_PROBE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int width;
    int height;
} PixelSize;

/* All zero until the terminal says otherwise. */
typedef struct {
    bool kitty;
    bool sixel;
    PixelSize largest_sixel;
    PixelSize cell;
    bool no_alternate_screen; /* although TERM claims one */
} Abilities;

extern Abilities abilities;

/* Leaves rubbish on the screen of a terminal that does not understand. */
void probe_ask(void);

/* Call it at the start, and after every resize. */
void probe_measure_cell(void);

/* Takes in a whole reply. Returns whether it may change what is drawn. */
bool probe_hear(const uint8_t *reply, size_t size);

/* Gives replies that are still on their way a moment to come, or the shell would get them. */
void probe_settle(void);

#endif
