#include "term/screens/saved_game.h"

#include "term/device/terminal.h"
#include "term/screens/game_screen.h"
#include "term/words/text.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

bool is_network_game(const Record *record)
{
    return record_net(record, "role") != NULL || record_is_partial(record) ||
           record->player[RED] == PLAYER_REMOTE || record->player[BLUE] == PLAYER_REMOTE;
}

static bool has_folder(const char *path, Error *error)
{
    char copy[PATH_MAX];
    struct stat status;

    snprintf(copy, sizeof copy, "%s", path);
    return stat(dirname(copy), &status) == 0 || error_set(error, "%s: %s", path, strerror(errno));
}

bool saved_game_open(SavedGame *game, const char *path, Rules rules, Error *error)
{
    struct stat status;

    game->seated = false;
    game->is_new = true;
    game->path_was_given = path != NULL;
    game->lock = (FileLock){.descriptor = -1};
    record_init(&game->record, rules);
    if (path == NULL) {
        /* A game that has nowhere to be saved is still played, under a warning. */
        library_new_game(game->path, &game->lock, error);
        return true;
    }
    if (snprintf(game->path, sizeof game->path, "%s", path) >= (int)sizeof game->path) {
        return error_set(error, "jmc: %s", strerror(ENAMETOOLONG));
    }
    if (file_lock(&game->lock, path, error) == LOCK_BUSY) {
        return false;
    }
    game->is_new = stat(path, &status) != 0 && errno == ENOENT;
    return game->is_new ? has_folder(path, error) : record_load(&game->record, path, error);
}

static bool fill_seat(SavedGame *game, Side side, Error *error)
{
    const char **spec = &game->seating.spec[side];
    PlayerKind *kind = &game->record.player[side];

    if (*spec != NULL) {
        parse_player(*spec, kind);
    } else if (*kind == PLAYER_ENGINE) {
        return error_set(error,
                         "%s: an outside engine plays %s: name it again, as jmc play FILE --%s "
                         "'cmd:PROGRAM'",
                         game->path, side == RED ? "Red" : "Blue", side == RED ? "red" : "blue");
    } else {
        *spec = player_word(*kind);
    }
    if (*kind == PLAYER_ENGINE && game->record.from_position) {
        return error_set(error, "%s: an outside engine cannot play from a position", game->path);
    }
    if (*kind == PLAYER_HUMAN) {
        *spec = NULL;
    }
    return true;
}

bool saved_game_seat(SavedGame *game, const Seating *seating, Error *error)
{
    Record *record = &game->record;
    bool over = record->now.truth.phase == PHASE_OVER;
    bool seats_known = true;

    if (is_network_game(record) && !over) {
        return error_set(error, "%s: this is a network game: resume it with jmc host or jmc join",
                         game->path);
    }
    game->seating = *seating;
    for (Side side = RED; side < SIDE_COUNT && seats_known; ++side) {
        seats_known = !is_network_game(record) && fill_seat(game, side, error);
    }
    if (!seats_known && !over) {
        return false;
    }
    /* A finished game needs no players, until there is a rematch. */
    Seating unseated = {.seed = seating->seed};

    game->seated = local_table_open(&game->local, record, *game->path != '\0' ? game->path : NULL,
                                    over ? &unseated : &game->seating, error);
    if (!seats_known) {
        game->local.table.offers = 0;
    }
    game->must_save = game->is_new || (!over && (seating->spec[RED] || seating->spec[BLUE]));
    return game->seated;
}

void saved_game_close(SavedGame *game)
{
    if (game->seated) {
        local_table_close(&game->local);
        game->seated = false;
    }
    file_unlock(&game->lock);
}

/* The game's own file cannot be written, but the library may be on another disk. */
static bool rescue(SavedGame *game, Error *error)
{
    char path[PATH_MAX];
    FileLock lock;
    Error cause;
    Error ignored;

    if (record_save(&game->record, game->path, &cause)) {
        return true;
    }
    bool rescued = library_new_game(path, &lock, &ignored) == LOCK_TAKEN &&
                   record_save(&game->record, path, &ignored);

    file_unlock(&lock);
    return rescued ? error_set(error, "%s; the game is saved in %s instead", cause.text, path)
                   : error_set(error, "%s; the latest moves are not saved", cause.text);
}

static GameExit play_once(SavedGame *game)
{
    Table *table = &game->local.table;

    if (table->path == NULL) {
        snprintf(table->trouble, sizeof table->trouble, "%s",
                 _("Cannot save: HOME is not set. The game goes on."));
    }
    /* A file that is only opened stays as its author typed it. */
    if (game->must_save) {
        table_save(table);
    }
    return game_screen(table);
}

bool saved_game_play(SavedGame *game, Error *error)
{
    for (;;) {
        GameExit exit = play_once(game);
        Seating seating = game->seating;

        if (game->local.table.unsaved && !rescue(game, error)) {
            return false;
        }
        if (exit != GAME_REMATCH || terminal_is_ending()) {
            return true;
        }
        ++seating.seed;
        saved_game_close(game);
        if (!saved_game_open(game, NULL, game->record.start.truth.rules, error) ||
            !saved_game_seat(game, &seating, error)) {
            return false;
        }
    }
}
