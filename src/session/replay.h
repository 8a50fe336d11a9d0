/* A game to look back over, from any side. Only a holder of the whole record can make one. */
#ifndef JMC_SESSION_REPLAY_H
#define JMC_SESSION_REPLAY_H

#include "record/record.h"
#include "session/session.h"

/* It takes a copy, and has no file and no players. */
Session *replay_open(const Record *record, Error *error);

#endif
