/* Works out again every message that a side sent, from the secrets that it has revealed. */
#ifndef JMC_PEER_AUDIT_H
#define JMC_PEER_AUDIT_H

#include "peer/peer_status.h"
#include "peer/transcript.h"

/* "rigged-table", as a record has it. */
const char *cheat_name(Cheat cheat);

/* Finds the suspect's first lie. Every message in the transcript must have passed on arrival. */
Offence audit(const Transcript *transcript, Side suspect, const Reveal *revealed,
              const PieceType *own_formation);

#endif
