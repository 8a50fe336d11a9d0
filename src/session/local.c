#include "session/local.h"

#include "record/formation.h"
#include "record/notation.h"
#include "session/state.h"

static bool has_remote_player(const Record *record)
{
    return record_net(record, "role") != NULL || record_is_partial(record) ||
           record->player[RED] == PLAYER_REMOTE || record->player[BLUE] == PLAYER_REMOTE;
}

bool local_is_network_game(const Session *session)
{
    return has_remote_player(&session->record) && session->record.now.truth.phase != PHASE_OVER;
}

/* Makes the seating and the record agree on who plays a side. */
static bool name_player(Session *session, Side side, Error *error)
{
    const char **spec = &session->seating.spec[side];
    PlayerKind *kind = &session->record.player[side];

    if (*spec != NULL) {
        parse_player(*spec, kind);
    } else if (*kind == PLAYER_ENGINE) {
        return error_set(error,
                         "%s: an outside engine plays %s: name it again, as jmc play FILE --%s "
                         "'cmd:PROGRAM'",
                         session->file.path, side_title(side), side_word(side));
    } else {
        *spec = player_word(*kind);
    }
    return *kind != PLAYER_ENGINE || !session->record.from_position ||
           error_set(error, "%s: an outside engine cannot play from a position",
                     session->file.path);
}

static bool fill_seat(Session *session, Side side, Error *error)
{
    const Seating *seating = &session->seating;
    Record *record = &session->record;

    session_take_name(session, side);
    if (seating->formation[side] != NULL) {
        record_deploy(record, side, seating->formation[side], true);
    }
    if (record->player[side] == PLAYER_HUMAN) {
        return true;
    }
    session->computers[side] = computers_open(session, seating->spec[side], error);
    return session->computers[side] != NULL;
}

static bool fill_seats(Session *session, Error *error)
{
    Status *status = &session->status;

    if (!fill_seat(session, RED, error) || !fill_seat(session, BLUE, error)) {
        return false;
    }
    bool red_is_human = session->computers[RED] == NULL;
    bool blue_is_human = session->computers[BLUE] == NULL;

    status->hot_seat = red_is_human && blue_is_human;
    status->player = red_is_human == blue_is_human ? VIEWER_PUBLIC : red_is_human ? RED : BLUE;
    status->allows = ALLOWS_DRAWS | ALLOWS_REMATCH |
                     (status->player < SIDE_COUNT ? ALLOWS_HINTS | ALLOWS_TAKE_BACK : 0);
    session->thinker.limits = session->seating.limits;
    session->thinker.limits.stop = &session->thinker.stop;
    session->thinker.seed = session->seating.seed;
    session_describe(session);
    return true;
}

bool local_seat(Session *session, const Seating *seating, Error *error)
{
    const Record *record = &session->record;

    if (local_is_network_game(session)) {
        return error_set(error, "%s: this is a network game: resume it with %s", session->file.path,
                         record->audit.state != PEER_AUDIT_NONE ? "jmc post or jmc live"
                                                                : "jmc host or jmc join");
    }
    session->seating = *seating;
    if (!session->status.resumed) {
        record_set_clock(&session->record, seating->clock);
    }

    bool named = !has_remote_player(record) && name_player(session, RED, error) &&
                 name_player(session, BLUE, error);
    if (record->now.truth.phase == PHASE_OVER) {
        /* A finished game needs no players, until there is a rematch. */
        session->status.allows = named ? ALLOWS_REMATCH : 0;
        session_describe(session);
        return true;
    }
    /* A file that is only opened stays as its author typed it. */
    session->changed = !session->status.resumed || seating->spec[RED] || seating->spec[BLUE] ||
                       seating->name[RED] || seating->name[BLUE];
    return named && fill_seats(session, error);
}

/* Each player changes colour, and a person starts from the army that they last had. */
static bool rematch(Session *session, Error *error)
{
    const Record last = session->record;
    const Seating seating = session->seating;

    if (!session_leave(session, error)) {
        return false;
    }
    computers_close(session);
    storage_close(session);
    storage_open(session, NULL, false, error);
    session_start_return_game(session, &last);
    session->seating = (Seating){.limits = seating.limits, .seed = seating.seed + 1};
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        Action arrange = {.kind = ACTION_ARRANGE, .side = side};

        session->seating.spec[side] = seating.spec[OPPONENT(side)];
        session->record.player[side] = last.player[OPPONENT(side)];
        session->arranged[side] = false;
        if (!last.from_position) {
            formation_of(last.start.truth.board, OPPONENT(side), arrange.formation);
            session_apply(session, arrange);
        }
    }
    session->changed = true;
    session->status.news = NEWS_NONE;
    return fill_seats(session, error);
}

Session *local_open(const char *path, Rules rules, Error *error)
{
    static const Backend backend = {.rematch = rematch};
    Session *session = session_new(rules, error);

    if (session == NULL) {
        return NULL;
    }
    session->backend = &backend;
    return session_opened(session, storage_open(session, path, false, error));
}
