#include "term/screens/table.h"

#include "term/words/text.h"

#include <sodium.h>
#include <string.h>

void table_init(Table *table, const TableDriver *driver, Record *record, const char *path,
                Viewer player)
{
    *table = (Table){
        .driver = driver,
        .record = record,
        .path = path,
        .player = player,
        .hint = {NO_SQUARE, NO_SQUARE, NO_BATTLE},
    };
    randombytes_buf(&table->seed, sizeof table->seed);
}

void table_save(Table *table)
{
    Error error;
    bool was_unsaved = table->unsaved;

    table->unsaved = table->path != NULL && !record_save(table->record, table->path, &error);
    if (table->unsaved) {
        /* The cause comes last, after a path that may fill the line. */
        const char *cause = strrchr(error.text, ':');

        snprintf(table->trouble, sizeof table->trouble, _("Cannot save: %.200s. The game goes on."),
                 cause != NULL ? cause + 1 + (cause[1] == ' ') : error.text);
    } else if (was_unsaved) {
        table->trouble[0] = '\0';
    }
}

void table_look(const Table *table, Viewer viewer, uint16_t ply, PlayerView *view)
{
    record_history(table->record, ply, viewer, &view->history);
    if (viewer < SIDE_COUNT) {
        memcpy(view->guess, table->record->guess[viewer], sizeof view->guess);
    } else {
        memset(view->guess, HIDDEN, sizeof view->guess);
    }
}
