#include "session/summary.h"

#include "session/friend_record.h"

bool summary_load(Summary *summary, const char *path, Error *error)
{
    static Record record;
    View view;

    if (!record_load(&record, path, error)) {
        return false;
    }
    game_view(&record.now, &view, VIEWER_PUBLIC);
    *summary = (Summary){.players = {{record.player[RED], record.player[BLUE]},
                                     {record.name[RED], record.name[BLUE]}},
                         .seen = view.seen,
                         .plies = record.plies,
                         .date = record.date,
                         .used_hints = {record.hints[RED] > 0, record.hints[BLUE] > 0},
                         .took_back = {record.take_backs[RED] > 0, record.take_backs[BLUE] > 0},
                         .own_side = friend_record_side(&record),
                         .awaited = friend_record_awaited(&record),
                         .is_unaudited = record.audit.state == PEER_AUDIT_PENDING};
    return true;
}
