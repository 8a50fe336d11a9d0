/* What one program leaves for the next. All other memory is cleared when a program starts. */
#ifndef JMC_BBC_HANDOVER_H
#define JMC_BBC_HANDOVER_H

#include "core/piece.h"
#include "core/random.h"
#include "core/rules.h"

enum { HANDOVER_NOTE_SIZE = 85, NO_SLOT = 0 };

typedef struct {
    Random timing;     /* a seed, stirred by the moment of every key press */
    uint8_t nmi_owner; /* or the full edition's bank: see memory.inc */
    Rules rules;       /* as chosen on the menu */
    char slot;         /* the digit of the saved game that is being played, or NO_SLOT */
    bool resuming;     /* the game is in `resumed` (slots.h) */
    uint8_t note[HANDOVER_NOTE_SIZE]; /* for programs that chain to each other */
    Side side;                        /* as chosen for a game against the computer */
    uint8_t level;                    /* and its level, as a scoresheet has it */
    bool joystick_awake;              /* for joystick.s */
} Handover;

/* At HANDOVER in memory.inc, and an array of one for the reason given in core/platform.h. */
extern Handover handover[1];

#endif
