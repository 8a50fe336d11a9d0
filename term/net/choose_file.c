#include "term/net/choose_file.h"

#include "term/screens/library.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool role_fits(const NetGame *game, Error *error)
{
    const Record *record = &game->record;
    Role wanted = game->request.role;
    Role saved = settings_role(record);
    bool is_guests = saved == ROLE_GUEST || audit_of(record) != AUDIT_PENDING;

    if (wanted == ROLE_GUEST && !is_guests) {
        return error_set(error, "%s: this is not a guest's game; name a new file", game->path);
    }
    if (wanted != ROLE_GUEST && wanted != ROLE_NONE && is_guests) {
        return error_set(error, "%s: this is a guest's game; resume it with jmc join", game->path);
    }
    if (wanted == ROLE_REFEREE && saved == ROLE_HOST) {
        return error_set(error, "%s: the host plays in this game, so it cannot referee",
                         game->path);
    }
    if (!is_guests && (record->from_position || record_is_partial(record))) {
        return error_set(error, "%s: a network game must start from two formations", game->path);
    }
    return true;
}

static bool read_named_file(NetGame *game, Error *error)
{
    if (snprintf(game->path, sizeof game->path, "%s", game->request.path) >= PATH_MAX) {
        return error_set(error, "%s: %s", game->path, strerror(ENAMETOOLONG));
    }
    /* A network game that cannot be saved from the start would be lost with the first fault. */
    if (file_lock(&game->lock, game->path, error) != LOCK_TAKEN) {
        return false;
    }
    game->resumed = access(game->path, F_OK) == 0 || errno != ENOENT;
    return !game->resumed ||
           (record_load(&game->record, game->path, error) && role_fits(game, error));
}

static bool is_aside(const Record *record)
{
    const char *aside = record_net(record, "aside");

    return aside != NULL && strcmp(aside, "yes") == 0;
}

bool set_aside(Record *record, bool aside)
{
    Role role = settings_role(record);

    return (role == ROLE_HOST || role == ROLE_REFEREE) && is_aside(record) != aside &&
           record_set_net(record, "aside", aside ? "yes" : "no");
}

static bool is_same_hosting(const Record *record, const NetRequest *request)
{
    char code[SETTING_TEXT_SIZE];

    settings_text(record, "code", code);
    return !is_aside(record) && record->start.truth.rules == request->rules &&
           (request->code == NULL || strcmp(request->code, code) == 0);
}

static bool is_same_game(const NetGame *game)
{
    const NetRequest *request = &game->request;
    const Record *record = &game->record;
    PlayerKind player = request->role == ROLE_REFEREE ? PLAYER_REMOTE : PLAYER_HUMAN;
    Address host;

    if (request->player != NULL) {
        parse_player(request->player, &player);
    }
    if (settings_role(record) != request->role) {
        return false;
    }
    if (request->role != ROLE_GUEST) {
        return record->player[RED] == player && is_same_hosting(record, request);
    }
    return record->now.truth.phase != PHASE_OVER &&
           record->player[joining_side(record)] == player &&
           settings_address(record, "host", &host) && address_equal(&host, &game->host);
}

static bool take_up(NetGame *game, const char *name)
{
    Error error;

    if (library_path(SHELF_GAMES, name, game->path, &error) &&
        record_load(&game->record, game->path, &error) && is_same_game(game) &&
        file_lock(&game->lock, game->path, &error) == LOCK_TAKEN &&
        /* Again, since the last holder of the lock may have saved meanwhile. */
        record_load(&game->record, game->path, &error) && role_fits(game, &error)) {
        return true;
    }
    file_unlock(&game->lock);
    return false;
}

bool choose_new_file(NetGame *game, Error *error)
{
    file_unlock(&game->lock);
    record_init(&game->record, game->request.rules);
    game->resumed = false;
    return library_new_game(game->path, &game->lock, error) == LOCK_TAKEN;
}

bool choose_file(NetGame *game, Error *error)
{
    int count = 0;

    record_init(&game->record, game->request.rules);
    if (game->request.path != NULL) {
        return read_named_file(game, error);
    }

    ShelfItem *games = game->request.must_be_new ? NULL : library_list(SHELF_GAMES, &count);
    for (int i = 0; i < count && !game->resumed; ++i) {
        game->resumed = take_up(game, games[i].name);
    }
    free(games);
    return game->resumed || choose_new_file(game, error);
}
