#include "session/draft.h"

#include "session/state.h"

#include <string.h>

static bool act(Session *session, Action action)
{
    return action.kind == ACTION_READY && record_apply(&session->record, action);
}

Session *draft_open(const char *name, const PieceType *formation, uint64_t seed, Error *error)
{
    static const Backend backend = {.act = act};
    Session *session = session_new(0, error);

    if (session == NULL) {
        return NULL;
    }
    session->backend = &backend;
    session->status.mode = MODE_DRAFT;
    session->status.player = RED;
    session->seating = (Seating){.name = {name}, .seed = seed};
    snprintf(session->record.name[RED], NAME_SIZE, "%s", name);
    if (formation != NULL) {
        Action arrange = {.kind = ACTION_ARRANGE, .side = RED};

        memcpy(arrange.formation, formation, sizeof arrange.formation);
        session_apply(session, arrange);
    }
    return session_opened(session, true);
}
