/* What a Hosting does for one guest: remembering who it is, and writing its states. */
#ifndef JMC_NET_GUEST_SLOT_H
#define JMC_NET_GUEST_SLOT_H

#include "net/hosting.h"

/* Reads the slot from the record's settings, or makes a new one. Fails if they are damaged. */
bool guest_slot_open(GuestSlot *slot, Record *record, Side side);

/* Gives the slot to a new guest, under a game id that no earlier one knows. */
void guest_slot_reassign(GuestSlot *slot);

void guest_slot_save(const GuestSlot *slot, Record *record);

/* Whether the guest keeps a record, and so takes every step in turn, and a commitment. */
bool guest_slot_is_audited(const GuestSlot *slot);

/* Puts a step into the link's state packet. */
void guest_slot_publish(GuestSlot *slot, const Record *record, uint16_t step);

/* Packs the state that the guest needs next. */
void guest_slot_pack(GuestSlot *slot, const Record *record, Datagram *datagram);

#endif
