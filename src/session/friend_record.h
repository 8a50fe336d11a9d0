/* The readable part of the record of a game with no referee. */
#ifndef JMC_SESSION_FRIEND_RECORD_H
#define JMC_SESSION_FRIEND_RECORD_H

#include "peer/peer.h"
#include "record/record.h"

/* The side that a record's owner plays, or VIEWER_PUBLIC if it is not such a game. */
Viewer friend_record_side(const Record *record);
/* Whose move or message it waits for, or VIEWER_PUBLIC. */
Viewer friend_record_awaited(const Record *record);
bool friend_record_is_of(const Record *record, GameId game);

/* Makes a record say what the peer knows. The messages are the truth, and the record's moves and
 * result are only their readable form. Returns false if the set-up had to be replaced, because it
 * breaks the rules that have now come. */
bool friend_record_update(Record *record, const Peer *peer, Rules rules);

#endif
