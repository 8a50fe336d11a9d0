/* Saving a hosted game, and taking it up again. The 32K edition cannot. */
#ifndef JMC_BBC_ECONET_ADJOURN_H
#define JMC_BBC_ECONET_ADJOURN_H

#include "bbc/econet/nfs.h"
#include "net/protocol/packet.h"
#include "play/scoresheet.h"

#include <stddef.h>

#ifdef FULL_EDITION

/* A scoresheet's `network`. The id and the step let a guest that is still waiting go on. */
typedef struct {
    uint8_t game[NET_ID_SIZE];
    uint8_t step[NET_STEP_SIZE];
    Station guest;
    Side side;
    PieceType army[ARMY_SIZE]; /* which a full sheet no longer starts from */
} SavedLink;

#define SAVED_LINK ((SavedLink *)sheet->network)

/* Start the scoresheet as play begins, and add each move to it. */
void adjourn_note_start(void);
void adjourn_note_move(void);

/* Takes up the game that the menu has loaded: the referee, the dossier and the link. */
void adjourn_resume(void);

/* Takes in the guest's packet, which is of this game. */
void adjourn_hear(void);

/* A message while the guest has moves that the save lacks, or NULL. */
extern const char *adjourn_status;

#else

#define adjourn_note_start()
#define adjourn_note_move()
#define adjourn_hear()
#define adjourn_status NULL

#endif

#endif
