#include "session/replay.h"

#include "session/state.h"

Session *replay_open(const Record *record, Error *error)
{
    Session *session = session_new(0, error);

    if (session != NULL) {
        session->record = *record;
        session->status.mode = MODE_REPLAY;
    }
    return session_opened(session, session != NULL);
}
