#include "record/guard.h"

#include "record/record.h"

#include <sys/stat.h>

bool guard_allows_replacing(const char *path, Guarded guarded, Error *error)
{
    struct stat status;
    Record record;
    Error not_a_record;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        !record_load(&record, path, &not_a_record)) {
        return true;
    }
    bool is_finished =
        record.now.truth.phase == PHASE_OVER && record.audit.state != PEER_AUDIT_PENDING;
    bool is_remote = record.player[RED] == PLAYER_REMOTE || record.player[BLUE] == PLAYER_REMOTE;

    return is_finished || (guarded == GUARD_UNFINISHED_REMOTE && !is_remote) ||
           error_set(error, "%s: this is a game in play, so it is left as it is", path);
}
