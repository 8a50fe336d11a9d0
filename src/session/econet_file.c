#include "session/econet_file.h"

#include "net/joining.h"
#include "net/settings.h"
#include "record/library.h"

#include <stdlib.h>
#include <string.h>

static bool role_fits(const Session *session, Role wanted, Error *error)
{
    const Record *record = &session->record;
    Role saved = settings_role(record);
    bool is_guests = saved == ROLE_GUEST || audit_of(record) != AUDIT_PENDING;
    const char *fault = NULL;

    if (record->audit.state != PEER_AUDIT_NONE) {
        fault = "this game has no referee; resume it with jmc post or jmc live";
    } else if (wanted == ROLE_GUEST && !is_guests) {
        fault = "this is not a guest's game; name a new file";
    } else if (wanted != ROLE_GUEST && wanted != ROLE_NONE && is_guests) {
        fault = "this is a guest's game; resume it with jmc join";
    } else if (wanted == ROLE_REFEREE && saved == ROLE_HOST) {
        fault = "the host plays in this game, so it cannot referee";
    } else if (!is_guests && (record->from_position || record_is_partial(record))) {
        fault = "a network game must start from two formations";
    }
    return fault == NULL || error_set(error, "%s: %s", session->file.path, fault);
}

static bool is_aside(const Record *record)
{
    const char *aside = record_net(record, "aside");

    return aside != NULL && strcmp(aside, "yes") == 0;
}

void econet_file_set_aside(Session *session, bool aside)
{
    Role role = settings_role(&session->record);

    if ((role == ROLE_HOST || role == ROLE_REFEREE) && is_aside(&session->record) != aside) {
        record_set_net(&session->record, "aside", aside ? "yes" : "no");
        session->changed = true;
    }
}

static bool is_same_game(const Record *record, const EconetRequest *request, const Address *host)
{
    PlayerKind player = request->role == ROLE_REFEREE ? PLAYER_REMOTE : PLAYER_HUMAN;
    char code[CODE_TEXT_SIZE];
    Address saved_host;

    if (request->player != NULL) {
        parse_player(request->player, &player);
    }
    if (settings_role(record) != request->role) {
        return false;
    }
    if (request->role == ROLE_GUEST) {
        return record->now.truth.phase != PHASE_OVER &&
               record->player[joining_side(record)] == player &&
               settings_address(record, "host", &saved_host) && address_equal(&saved_host, host);
    }
    settings_text(record, "code", code);
    return record->player[RED] == player && !is_aside(record) &&
           record->start.truth.rules == request->rules &&
           (request->code == NULL || strcmp(request->code, code) == 0);
}

static bool take_up(Session *session, const EconetRequest *request, const Address *host,
                    const char *name)
{
    char path[PATH_MAX];
    Error error;

    /* It is read before it is locked, so as not to keep another jmc from its own game. */
    if (library_path(SHELF_GAMES, name, path, &error) &&
        record_load(&session->record, path, &error) &&
        is_same_game(&session->record, request, host) &&
        storage_open(session, path, true, &error) && role_fits(session, request->role, &error)) {
        return true;
    }
    storage_close(session);
    return false;
}

bool econet_file_open_new(Session *session, Rules rules, Error *error)
{
    storage_close(session);
    record_init(&session->record, rules);
    return storage_open(session, NULL, true, error);
}

bool econet_file_open(Session *session, const EconetRequest *request, const Address *host,
                      Error *error)
{
    int count = 0;
    bool found = false;

    if (request->path != NULL) {
        return storage_open(session, request->path, true, error) &&
               (!session->status.resumed || role_fits(session, request->role, error));
    }

    ShelfItem *games = request->must_be_new ? NULL : library_list(SHELF_GAMES, &count);
    for (int i = 0; i < count && !found; ++i) {
        found = take_up(session, request, host, games[i].name);
    }
    free(games);
    return found || econet_file_open_new(session, request->rules, error);
}
