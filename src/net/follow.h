/* A guest's record follows the host's states, believing no more than it must. */
#ifndef JMC_NET_FOLLOW_H
#define JMC_NET_FOLLOW_H

#include "net/commitment.h"
#include "net/link_status.h"
#include "record/record.h"

/* What the guest has asked for, so that the host cannot act in its name. It is saved as it is. */
typedef struct {
    uint8_t move_step[NET_STEP_SIZE];
    NetMove move;
    uint8_t draw_step[NET_STEP_SIZE]; /* 0 if it never offered or accepted one */
    uint8_t resigned;
    uint8_t unknown; /* it took over a seat in mid-game, and has asked for nothing since */
} Requests;

/* Makes the record a guest's, in the set-up, with the army that the view shows. */
bool follow_welcome(Record *record, const View *view);

/* Puts the record back in the set-up, with an opponent who is still arranging. */
void follow_await_army(Record *record, Side opponent);

/* Whether a state of the record's latest step shows the record's position. */
bool follow_agrees(const Record *record, Side side, const View *view);

/* Adds the step after the record's latest. Returns false, and changes nothing, if the state does
 * not follow from the record. A last step leaves the opponent's army for follow_audit. */
bool follow_step(Record *record, Side side, const Requests *requests, const View *view);

/* Judges the last state, and fills in the opponent's army if that explains every verdict.
 * `commitment` is NULL if the host made none. A failure's cause is left in `error`. */
Audit follow_audit(Record *record, const HostPacket *state, const uint8_t *commitment,
                   const uint8_t *salt, Error *error);

/* The verdict is kept in the record. */
Audit audit_of(const Record *record);
void audit_keep(Record *record, Audit audit);

#endif
