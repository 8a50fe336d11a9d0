/* A set-up with no game after it and no file, for editing a formation. */
#ifndef JMC_SESSION_DRAFT_H
#define JMC_SESSION_DRAFT_H

#include "session/session.h"

/* The player is Red, and bears the formation's name. With a NULL `formation` one is dealt. Once Red
 * is ready, the draft is done. */
Session *draft_open(const char *name, const PieceType *formation, uint64_t seed, Error *error);

#endif
