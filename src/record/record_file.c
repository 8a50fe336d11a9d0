#include "record/record_file.h"

#include "record/document.h"
#include "record/peer_state.h"
#include "record/record_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool out_of_memory(const RecordFile *file, Error *error)
{
    return error_set(error, "%s: %s", file->path, strerror(ENOMEM));
}

static bool load(RecordFile *file, Record *record, Error *error)
{
    if (!file_read(file->path, MAX_PEER_RECORD_BYTES, &file->bytes, &file->size, error) ||
        !record_from_text(record, &file->peer, &(Source){file->path, file->bytes, file->size, NULL},
                          error)) {
        return false;
    }
    file->clean = record_to_text(record, file->peer);
    return file->clean != NULL || out_of_memory(file, error);
}

OpenResult record_file_open(RecordFile *file, const char *path, Record *record, Error *error)
{
    struct stat status;

    *file = (RecordFile){0};
    if (snprintf(file->path, sizeof file->path, "%s", path) >= (int)sizeof file->path) {
        error_set(error, "%.100s...: %s", path, strerror(ENAMETOOLONG));
        return OPEN_FAILED;
    }
    if (file_lock(&file->lock, path, error) == LOCK_BUSY) {
        return OPEN_BUSY;
    }
    if (stat(path, &status) != 0 && errno == ENOENT) {
        return OPENED_NEW;
    }
    if (!load(file, record, error)) {
        record_file_close(file);
        return OPEN_FAILED;
    }
    return OPENED_EXISTING;
}

void record_file_close(RecordFile *file)
{
    file_unlock(&file->lock);
    free(file->bytes);
    free(file->clean);
    free(file->peer);
    file->bytes = NULL;
    file->clean = file->peer = NULL;
}

bool record_file_is_locked(const RecordFile *file)
{
    return file->lock.path != NULL;
}

static char *read_document(const uint8_t *bytes, size_t size, Outline *outline)
{
    Record *record = malloc(sizeof *record);
    char *peer = NULL;
    char *clean = NULL;
    Error ignored;

    if (record != NULL &&
        record_from_text(record, &peer, &(Source){"", bytes, size, outline}, &ignored)) {
        clean = record_to_text(record, peer);
    }
    free(record);
    free(peer);
    return clean;
}

/* `clean` in the words of the file, or NULL if they cannot be kept. The caller frees it. */
static char *reword(const RecordFile *file, const char *clean)
{
    bool is_plain = file->bytes == NULL || (strlen(file->clean) == file->size &&
                                            memcmp(file->clean, file->bytes, file->size) == 0);

    return is_plain ? strdup(clean)
                    : document_revise(read_document, file->bytes, file->size, clean);
}

/* Takes `clean` over. `wording` is the file whose words are to be kept. */
static StoreResult store(RecordFile *file, const RecordFile *wording, char *clean, Error *error)
{
    char *text = reword(wording, clean);
    /* Words that cannot be carried over stay in the old file, which is kept. */
    FileGuard guard = {.expected = text != NULL ? file->bytes : NULL, .expected_size = file->size};

    text = text != NULL ? text : strdup(clean);
    if (text == NULL) {
        out_of_memory(file, error);
    }
    if (text == NULL ||
        !(record_file_is_locked(file) || file_lock(&file->lock, file->path, error) == LOCK_TAKEN) ||
        !file_replace_guarded(file->path, text, strlen(text), FILE_SECRET, &guard, error)) {
        free(text);
        free(clean);
        return STORE_FAILED;
    }
    free(file->bytes);
    free(file->clean);
    file->bytes = (uint8_t *)text;
    file->size = strlen(text);
    file->clean = clean;
    file->was_written = true;
    memcpy(file->kept, guard.kept, sizeof file->kept);
    return file->kept[0] != '\0' ? STORED_KEEPING_BOTH : STORED;
}

/* A game that was only looked at leaves its file to whoever else has changed it. */
static bool is_stored(const RecordFile *file, const char *clean)
{
    return file->clean != NULL && strcmp(clean, file->clean) == 0 &&
           (!file->was_written || file_holds(file->path, file->bytes, file->size));
}

static StoreResult save(RecordFile *file, const RecordFile *wording, const Record *record,
                        Error *error)
{
    char *clean = record_to_text(record, record_file_peer(file));

    if (clean == NULL) {
        out_of_memory(file, error);
        return STORE_FAILED;
    }
    if (is_stored(file, clean)) {
        free(clean);
        return STORED_ALREADY;
    }
    return store(file, wording, clean, error);
}

StoreResult record_file_save(RecordFile *file, const Record *record, Error *error)
{
    return save(file, file, record, error);
}

StoreResult record_file_save_as(const RecordFile *file, RecordFile *other, const Record *record,
                                Error *error)
{
    if (!record_file_set_peer(other, record_file_peer(file))) {
        out_of_memory(other, error);
        return STORE_FAILED;
    }
    return save(other, file, record, error);
}

const char *record_file_peer(const RecordFile *file)
{
    return file->peer != NULL ? file->peer : "";
}

bool record_file_set_peer(RecordFile *file, const char *state)
{
    char *copy = peer_state_is_valid(state) ? strdup(state) : NULL;

    if (copy == NULL) {
        return false;
    }
    free(file->peer);
    file->peer = copy;
    return true;
}
