/* The file that a session's game is kept in. */
#include "record/library.h"
#include "session/state.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

static bool numbered_path(unsigned number, char *path, Error *error)
{
    char name[sizeof "game-4294967295"];

    snprintf(name, sizeof name, "game-%03u", number);
    return library_path(SHELF_GAMES, name, path, error);
}

static bool is_taken(unsigned number)
{
    char path[PATH_MAX];
    struct stat status;
    Error error;

    return numbered_path(number, path, &error) && lstat(path, &status) == 0;
}

/* A free number that follows `taken`, or follows another that is taken. Doubling and then halving
 * finds one in a few dozen looks, however many games there are. */
static unsigned free_number_after(unsigned taken)
{
    unsigned step = 1;

    for (; is_taken(taken + step); step *= 2) {
        taken += step;
    }
    for (step /= 2; step > 0; step /= 2) {
        taken += is_taken(taken + step) ? step : 0;
    }
    return taken + 1;
}

static bool open_in_library(RecordFile *file, Error *error)
{
    char path[PATH_MAX];
    Record scratch;

    for (unsigned number = free_number_after(0);; number = free_number_after(number)) {
        if (!numbered_path(number, path, error)) {
            return false;
        }
        /* Another jmc may have taken the name since we looked. */
        OpenResult result = record_file_open(file, path, &scratch, error);

        if (result == OPENED_NEW) {
            return true;
        }
        record_file_close(file);
        if (result == OPEN_FAILED) {
            return false;
        }
    }
}

static bool has_folder(const char *path, Error *error)
{
    char copy[PATH_MAX];
    struct stat status;

    snprintf(copy, sizeof copy, "%s", path);
    return stat(dirname(copy), &status) == 0 || error_set(error, "%s: %s", path, strerror(errno));
}

static bool open_named(Session *session, const char *path, Error *error)
{
    OpenResult result = record_file_open(&session->file, path, &session->record, error);

    session->status.resumed = result == OPENED_EXISTING;
    return result == OPENED_EXISTING || (result == OPENED_NEW && has_folder(path, error));
}

bool storage_open(Session *session, const char *path, bool required, Error *error)
{
    if (path != NULL ? open_named(session, path, error) : open_in_library(&session->file, error)) {
        return !required || record_file_is_locked(&session->file);
    }
    storage_close(session);
    session->status.storage = STORAGE_NOWHERE;
    return path == NULL && !required;
}

static void stamp_date(Record *record)
{
    time_t now = time(NULL);
    struct tm today;

    if (localtime_r(&now, &today) == NULL ||
        strftime(record->date, sizeof record->date, "%Y-%m-%d", &today) == 0) {
        record->date[0] = '\0';
    }
}

void storage_save(Session *session)
{
    Status *status = &session->status;

    session->changed = session->clocks.unsaved = false;
    if (session->file.path[0] == '\0') {
        return;
    }
    if (!status->resumed && session->record.date[0] == '\0') {
        stamp_date(&session->record);
    }
    StoreResult result = record_file_save(&session->file, &session->record, &status->save_error);

    session->has_saved = true;
    status->storage = result == STORE_FAILED ? STORAGE_FAILED : STORAGE_FINE;
    if (result == STORED_KEEPING_BOTH) {
        memcpy(session->kept, session->file.kept, sizeof session->kept);
        text_make_safe(session->kept);
    } else if (result == STORE_FAILED && session->unattended) {
        status->failed = true;
        status->error = status->save_error;
    }
}

bool session_leave(Session *session, Error *error)
{
    const char *cause = session->status.save_error.text;
    RecordFile spare = {0};

    clocks_charge(session);
    /* Even with nothing new to save, since the file may have been replaced. */
    if (session->has_saved || session->clocks.unsaved) {
        storage_save(session);
    }
    if (session->status.storage != STORAGE_FAILED) {
        return true;
    }
    /* The library may be on another disk. */
    if (open_in_library(&spare, error) &&
        record_file_save_as(&session->file, &spare, &session->record, error) != STORE_FAILED) {
        error_set(error, "%s; the game is saved in %s instead", cause, spare.path);
    } else {
        error_set(error, "%s; the latest moves are not saved", cause);
    }
    record_file_close(&spare);
    return false;
}

void storage_close(Session *session)
{
    record_file_close(&session->file);
    session->file.path[0] = '\0';
    session->has_saved = session->status.resumed = false;
    session->status.storage = STORAGE_FINE;
}
