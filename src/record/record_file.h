/* A game's open file. It keeps other jmcs off the game, and loses neither what a person wrote in
 * the file nor what somebody puts in its place. */
#ifndef JMC_RECORD_RECORD_FILE_H
#define JMC_RECORD_RECORD_FILE_H

#include "base/file.h"
#include "record/record.h"

/* Not to be copied. All zeros is a closed one. */
typedef struct {
    char path[PATH_MAX];
    char kept[PATH_MAX]; /* after STORED_KEEPING_BOTH, where the other version now is */

    /* Private */
    FileLock lock;
    uint8_t *bytes; /* the file as last read or written; NULL before there is one */
    size_t size;
    char *clean; /* what those bytes say, in the clean form */
    char *peer;
    bool was_written;
} RecordFile;

typedef enum {
    OPENED_NEW,      /* there is no such file yet, and `record` is untouched */
    OPENED_EXISTING, /* `record` is its game */
    OPEN_BUSY,       /* another jmc has it */
    OPEN_FAILED
} OpenResult;

/* Writes nothing but the lock. Where nothing can be written it still opens, and saves fail until
 * that is mended. After the last two results `error` is set and the file is closed. */
OpenResult record_file_open(RecordFile *file, const char *path, Record *record, Error *error);
void record_file_close(RecordFile *file);

/* Whether it holds the lock, without which it cannot save. */
bool record_file_is_locked(const RecordFile *file);

typedef enum {
    STORED_ALREADY, /* nothing had changed, so nothing was written */
    STORED,
    STORED_KEEPING_BOTH, /* the file was changed behind our back: tell the player of `kept` */
    STORE_FAILED         /* `error` is set, and the old file is intact */
} StoreResult;

/* Cheap when nothing has changed. Call it on leaving too, in case the file was replaced. */
StoreResult record_file_save(RecordFile *file, const Record *record, Error *error);

/* Saves the game through `other`, a newly opened file, with this one's comments and peer state. */
StoreResult record_file_save_as(const RecordFile *file, RecordFile *other, const Record *record,
                                Error *error);

/* The state of a game with no referee (record/peer_state.h), or "". Setting it takes a copy, which
 * the next save writes along with the moves. That returns false if the text is not valid. */
const char *record_file_peer(const RecordFile *file);
bool record_file_set_peer(RecordFile *file, const char *state);

#endif
