#include "session/friend.h"

#include "base/clock.h"
#include "peer/letter.h"
#include "peer/live/live.h"
#include "peer/postmark.h"
#include "peer/saved.h"
#include "record/formation.h"
#include "session/friend_record.h"
#include "session/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAVE_RETRY_MS = 2000,
    /* An honest friend's own program calls its loss on time. This end waits this long for that. */
    CLAIM_DELAY_MS = 5000
};

typedef struct {
    Peer peer;
    Route route;
    bool is_live;
    Live live;
    bool started;
    Player *computer;  /* until the rules are known */
    size_t recorded;   /* how much of the transcript is in the record */
    char *letter;      /* as of the last save */
    bool has_postmark; /* it has been looked for */
    Postmark postmark;
    int64_t claim_at_ms;  /* when the friend will be well out of time, or 0 */
    uint16_t timed_count; /* the length of the chain when that was set */
} Friend;

static bool knows_rules(const Friend *game)
{
    return peer_stage(&game->peer) != PEER_UNINVITED || game->live.has_met;
}

static Rules rules_of(const Session *session, const Friend *game)
{
    return game->peer.state.count > 0 ? game->peer.state.terms.rules
           : game->live.has_met       ? game->live.rules
                                      : session->record.start.truth.rules;
}

static void stop(Session *session, const char *cause)
{
    session->status.failed = true;
    error_set(&session->status.error, "%s: %s", session->file.path, cause);
}

static bool update_record(Session *session, Friend *game)
{
    bool fits = friend_record_update(&session->record, &game->peer, rules_of(session, game));
    char *text = saved_text(&game->peer, &game->route);

    if (text == NULL || !record_file_set_peer(&session->file, text)) {
        stop(session, "out of memory");
    }
    free(text);
    game->recorded = game->peer.transcript.count;
    game->live.rules = session->record.start.truth.rules;
    /* A link that leads nowhere leaves no file. */
    session->changed = session->changed || knows_rules(game);
    return fits;
}

/* The seeds are drawn only now, so that no copy of the record can use them with another army. */
static void introduce(const Record *record, Peer *peer)
{
    Terms terms = {record->start.truth.rules, record->clock.initial_ms, record->clock.increment_ms};
    PeerSeeds seeds = peer_random_seeds();
    PieceType formation[ARMY_SIZE];

    formation_of(record->start.truth.board, peer->side, formation);
    peer_deploy(peer, &seeds, formation);
    peer_introduce(peer, &terms, record->name[peer->side]);
}

/* A computer waits for the friend, whose messages may show this copy of the game to be behind. */
static bool is_busy(const Session *session, const Friend *game)
{
    return game->peer.state.awaits_verdict ||
           (game->is_live && session->unattended && !live_is_level(&game->live, &game->peer));
}

/* The clocks run only while both players are there. */
static void time_game(Session *session, Friend *game)
{
    const Peer *peer = &game->peer;
    bool is_level = game->is_live && live_is_level(&game->live, peer);
    bool times_friend = is_level && peer->state.terms.clock_ms > 0 &&
                        peer->state.count >= SIDE_COUNT && peer_stage(peer) == PEER_WAITING;

    session->status.busy = is_busy(session, game);
    session->clocks.stopped = !is_level || peer->state.awaits_verdict;
    if (!times_friend) {
        game->claim_at_ms = 0;
    } else if (game->claim_at_ms == 0 || game->timed_count != peer->state.count) {
        game->claim_at_ms =
            clock_ms() + session->record.clock.remaining_ms[OPPONENT(peer->side)] + CLAIM_DELAY_MS;
        game->timed_count = peer->state.count;
    }
}

/* Follows up any change to the peer. */
static void follow(Session *session, Friend *game)
{
    Peer *peer = &game->peer;

    if (!update_record(session, game) && session->unattended) {
        stop(session, "the formation breaks this game's house rules");
    }
    if (game->started && peer_stage(peer) == PEER_TO_SET_UP && session->record.ready[peer->side]) {
        introduce(&session->record, peer);
        update_record(session, game);
    }
    if (game->computer != NULL && knows_rules(game)) {
        session->computers[peer->side] = game->computer;
        game->computer = NULL;
    }
    peer->time_left_ms = session->record.clock.remaining_ms[peer->side];
    time_game(session, game);
}

static bool act_on_peer(Session *session, Peer *peer, Action action)
{
    const RecordClock *clock = &session->record.clock;
    Side opponent = OPPONENT(peer->side);

    switch (action.kind) {
    case ACTION_READY:
        return record_apply(&session->record, action);
    case ACTION_MOVE:
        return peer_move(peer, action.move.from, action.move.to,
                         clock->remaining_ms[peer->side] + clock->increment_ms);
    case ACTION_RESIGN:
        return peer_call(peer, (Ending){opponent, REASON_RESIGNATION});
    case ACTION_FORFEIT:
        return peer_call(peer, (Ending){opponent, REASON_FORFEIT});
    case ACTION_TIME_OUT:
        return peer_call(peer, (Ending){opponent, REASON_TIME});
    case ACTION_DRAW:
        return peer_offer_draw(peer);
    case ACTION_DECLINE_DRAW:
        return peer_decline_draw(peer);
    default:
        return false;
    }
}

static bool act(Session *session, Action action)
{
    Friend *game = session->backend_state;
    bool taken = act_on_peer(session, &game->peer, action);

    if (taken) {
        follow(session, game);
    } else if (action.kind == ACTION_RESIGN && game->peer.state.count < SIDE_COUNT) {
        session->status.news = NEWS_NOT_BEGUN;
    } else if (action.kind == ACTION_DRAW) {
        session->status.news = NEWS_OFFERED_ALREADY;
    }
    return taken;
}

static void wake(const Session *session, Wake *wake)
{
    const Friend *game = session->backend_state;

    if (session->status.storage == STORAGE_FAILED) {
        wake_within(wake, SAVE_RETRY_MS);
    } else if (game->is_live) {
        live_wake(&game->live, wake);
        if (game->claim_at_ms != 0) {
            wake_within(wake, game->claim_at_ms - clock_ms());
        }
    }
}

static bool friend_has_it_all(const Friend *game)
{
    const Peer *peer = &game->peer;

    return peer_stage(peer) == PEER_AUDITED && (public_sender(&peer->state) == peer->side ||
                                                game->live.friend_count >= peer->state.count);
}

static void check_friends_time(Session *session, Friend *game)
{
    Peer *peer = &game->peer;
    Side opponent = OPPONENT(peer->side);

    /* This end may have counted time during which the connection was already dead. */
    if (game->live.has_new_time && game->live.friend_time_ms <= peer->state.clock_ms[opponent]) {
        session->record.clock.remaining_ms[opponent] = game->live.friend_time_ms;
        game->claim_at_ms = 0;
    }
    game->live.has_new_time = false;
    if (game->claim_at_ms != 0 && clock_ms() >= game->claim_at_ms &&
        game->timed_count == peer->state.count && live_is_level(&game->live, peer)) {
        peer_call(peer, (Ending){peer->side, REASON_TIME});
    }
}

static void receive(Session *session)
{
    Friend *game = session->backend_state;
    bool knew_rules = knows_rules(game);

    if (session->status.storage == STORAGE_FAILED) {
        session->changed = true;
        return;
    }
    if (!game->is_live) {
        return;
    }
    game->peer.time_left_ms = session->record.clock.remaining_ms[game->peer.side];
    live_receive(&game->live, &game->peer);
    check_friends_time(session, game);

    bool is_news = game->recorded != game->peer.transcript.count || knew_rules != knows_rules(game);
    if (is_news && game->peer.state.count >= game->live.backlog_from) {
        peer_reply(&game->peer);
        peer_tell_verdict(&game->peer);
    }
    if (!game->route.delivered && friend_has_it_all(game)) {
        game->route.delivered = is_news = true;
    }
    if (!game->route.is_proven && game->live.is_proven) {
        game->route.is_proven = is_news = true;
    }
    if (is_news) {
        follow(session, game);
    }
    time_game(session, game);
}

/* A record that has parted from its postmark leaves it alone until the friend has answered, which
 * shows that this is the copy that counts. */
static void stamp(Session *session, Friend *game)
{
    const Peer *peer = &game->peer;
    Postmark now = postmark_of(peer);
    char path[PATH_MAX];

    if (!game->has_postmark && peer->state.count > 0) {
        game->postmark = postmark_load(peer->state.game, peer->side, path);
        game->has_postmark = true;
    }
    if ((postmark_fits(&game->postmark, peer) ? now.count : peer->state.count) >
        game->postmark.count) {
        postmark_save(peer, session->file.path);
        game->postmark = now;
    }
    if (peer_stage(peer) >= PEER_AUDITED && game->postmark.count > 0) {
        postmark_remove(peer);
        game->postmark = (Postmark){0};
    }
}

static void write_letter(Session *session, Friend *game)
{
    char *letter = letter_write(&game->peer);

    if (game->route.delivered && !game->peer.wants_rematch[game->peer.side]) {
        *letter = '\0';
    }
    if (game->letter == NULL || strcmp(letter, game->letter) != 0) {
        session->status.peer.letter_is_new =
            game->letter != NULL && *letter != '\0' && !game->is_live;
    }
    free(game->letter);
    game->letter = letter;
}

/* Nothing may leave that is not in the file, or a crash could lead to two messages for one turn. */
static void send_due(Session *session)
{
    Friend *game = session->backend_state;

    if (session->status.storage == STORAGE_FAILED) {
        return;
    }
    stamp(session, game);
    write_letter(session, game);
    if (game->is_live) {
        live_send(&game->live, &game->peer);
    }
}

static void describe_link(const Friend *game, PeerStatus *status)
{
    status->link = game->route.has_link ? link_text(&game->route.link) : (LinkText){""};
    status->invites = game->route.has_link && !game->route.is_guest;
    status->connection = game->is_live ? live_connection(&game->live) : CONNECTION_NONE;
    status->has_met = game->live.has_met;
    status->failure = live_failure(&game->live);
    status->refusal = game->live.refusal;
    status->fault = game->live.fault;
    status->delivered = game->route.delivered;
}

static void describe(Session *session)
{
    const Friend *game = session->backend_state;
    const Peer *peer = &game->peer;
    Status *status = &session->status;
    PeerStatus *own = &status->peer;
    PeerStage stage = peer_stage(peer);
    bool is_saved = status->storage != STORAGE_FAILED && game->letter != NULL;
    bool is_ours =
        stage == PEER_TO_SET_UP || stage == PEER_TO_MOVE || peer->offers_draw[OPPONENT(peer->side)];

    status->allows = ALLOWS_DRAWS | ALLOWS_MESSAGES | (stage == PEER_AUDITED ? ALLOWS_REMATCH : 0);
    status->awaited = is_ours ? peer->side : OPPONENT(peer->side);
    status->pending =
        peer->state.awaits_verdict && stage == PEER_WAITING ? peer->state.attack : NO_MOVE;
    own->side = peer->side;
    own->stage = stage;
    own->knows_rules = knows_rules(game);
    own->code = peer->state.count > 0 ? game_code(peer->state.game) : (GameCode){""};
    own->safety_code = peer->state.count >= SIDE_COUNT ? safety_code(peer) : (GameCode){""};
    own->letter = is_saved ? game->letter : "";
    own->is_older_copy = !postmark_fits(&game->postmark, peer);
    own->offence = peer->offence;
    own->is_asked_for_rematch = peer->wants_rematch[OPPONENT(peer->side)];
    describe_link(game, own);
    status->owes_peer = game->is_live && own->refusal == REFUSAL_NONE &&
                        own->fault == ARRIVAL_NONE &&
                        (stage == PEER_UNAUDITED || (stage == PEER_AUDITED && !own->delivered));
}

/* Each player changes colour, and starts from the army that they last had. */
static bool start_afresh(Session *session, Friend *game, Error *error)
{
    const Record last = session->record;
    Side side = OPPONENT(game->peer.side);
    Action arrange = {.kind = ACTION_ARRANGE, .side = side};

    storage_close(session);
    if (!storage_open(session, NULL, true, error)) {
        return false;
    }
    session_start_return_game(session, &last);
    formation_of(last.start.truth.board, OPPONENT(side), arrange.formation);
    session_apply(session, arrange);
    const Hash *keys[] = {&game->peer.sending.tag, &game->peer.receive_key};

    link_advance(&game->route.link, keys[game->peer.side], keys[side]);
    peer_free(&game->peer);
    peer_init(&game->peer, side);
    game->has_postmark = game->route.delivered = game->route.is_proven = false;
    if (game->is_live) {
        live_start_afresh(&game->live, &game->route.link);
    } else {
        game->route = (Route){0};
    }
    /* The last game's shuffles gave an army that the friend has now seen. */
    random_fill(&session->seating.seed, sizeof session->seating.seed);
    session->status.player = side;
    session->status.peer.saw_fork = false;
    follow(session, game);
    return true;
}

static bool rematch(Session *session, Error *error)
{
    Friend *game = session->backend_state;
    /* Only Red can invite, so by message the Red of this game can only ask to be invited. */
    bool only_asks = !game->is_live && game->peer.side == RED;

    if (game->is_live || only_asks) {
        peer_ask_rematch(&game->peer);
        follow(session, game);
        session_work(session);
        session->status.peer.letter_is_new = only_asks;
    }
    return only_asks || (session_leave(session, error) && start_afresh(session, game, error));
}

static void close_game(Session *session)
{
    Friend *game = session->backend_state;

    player_close(game->computer);
    live_close(&game->live);
    peer_free(&game->peer);
    free(game->letter);
}

static bool load(Session *session, Friend *game, Error *error)
{
    Record *record = &session->record;
    Viewer side = friend_record_side(record);
    PieceType formation[ARMY_SIZE];

    if (side == VIEWER_PUBLIC || record->from_position) {
        return error_set(error, "%s: this is not a game of jmc post or jmc live; name a new file",
                         session->file.path);
    }
    peer_init(&game->peer, side);
    formation_of(record->start.truth.board, side, formation);
    if (formation[0] == HIDDEN) {
        return error_set(error, "%s: your own army is missing", session->file.path);
    }
    if (!saved_read(record_file_peer(&session->file), formation, &game->peer, &game->route,
                    error)) {
        return error_set(error, "%s: %s", session->file.path, error->text);
    }
    return true;
}

Session *friend_open(const char *path, bool invites, Rules rules, Error *error)
{
    static const Backend backend = {.act = act,
                                    .wake = wake,
                                    .receive = receive,
                                    .send = send_due,
                                    .describe = describe,
                                    .rematch = rematch,
                                    .close = close_game};
    Session *session = session_new(rules, error);
    Friend *game = session != NULL ? calloc(1, sizeof *game) : NULL;

    if (game == NULL) {
        return session_opened(session, error_set(error, "out of memory"));
    }
    session->backend = &backend;
    session->backend_state = game;
    session->status.mode = MODE_FRIEND;
    peer_init(&game->peer, invites ? RED : BLUE);
    if (!storage_open(session, path, true, error) ||
        (session->status.resumed && !load(session, game, error))) {
        return session_opened(session, false);
    }
    game->letter = letter_write(&game->peer);
    game->peer.time_left_ms = session->record.clock.remaining_ms[game->peer.side];
    peer_reply(&game->peer);
    follow(session, game);
    return session_opened(session, true);
}

Arrival friend_take(Session *session, const char *text, size_t size)
{
    Friend *game = session->backend_state;
    LetterFinds finds = letter_take(&game->peer, text, size);

    if (finds.arrival == ARRIVAL_DUE) {
        session->status.peer.saw_fork = finds.saw_fork;
        session->status.news = NEWS_NONE;
        follow(session, game);
        session_describe(session);
    }
    return finds.arrival;
}

bool friend_go_live(Session *session, const Meeting *meeting, Error *error)
{
    Friend *game = session->backend_state;
    Route *route = &game->route;

    if (!meeting_check(meeting, error)) {
        return false;
    }
    route_follow(route, meeting);
    if (!route->has_link) {
        return error_set(error, "%s: say where to meet, with --listen, --relay or --link",
                         session->file.path);
    }
    if (!live_open(&game->live, &route->link, route->is_guest,
                   route->listen[0] != '\0' ? route->listen : route->link.address, error)) {
        return false;
    }
    if (game->live.listens) {
        route_publish(route, &game->live.address);
    }
    game->live.is_proven = route->is_proven;
    game->is_live = true;
    session->status.peer.link_is_new = !route->is_guest && !route->is_proven && !route->delivered;
    return true;
}

static bool take_formation(Session *session, Side side, const PieceType *formation, Error *error)
{
    Record *record = &session->record;
    PieceType had[ARMY_SIZE];

    formation_of(record->start.truth.board, side, had);
    if (record->ready[side]) {
        return memcmp(had, formation, ARMY_SIZE) == 0 ||
               error_set(error, "%s: the game already has another formation", session->file.path);
    }
    record_deploy(record, side, formation, true);
    return true;
}

bool friend_start(Session *session, const Seating *seating, bool unattended, Error *error)
{
    Friend *game = session->backend_state;
    Record *record = &session->record;
    Side side = game->peer.side;
    const char *spec = seating->spec[side];

    session->seating = *seating;
    session->unattended = unattended;
    if (spec == NULL || !is_computer(spec)) {
        random_fill(&session->seating.seed,
                    sizeof session->seating.seed); /* for a person's shuffles */
    }
    session_take_name(session, RED);
    session_take_name(session, BLUE);
    if (seating->formation[side] != NULL &&
        !take_formation(session, side, seating->formation[side], error)) {
        return false;
    }
    if (side == RED && game->peer.state.count == 0 && seating->clock.initial_ms > 0) {
        record_set_clock(record, seating->clock);
    }
    if (spec != NULL) {
        parse_player(spec, &record->player[side]);
    }
    if (spec == NULL || !is_computer(spec)) {
        session->status.player = side;
    } else if (peer_stage(&game->peer) < PEER_UNAUDITED &&
               (game->computer = computers_open(session, spec, error)) == NULL) {
        return false;
    }
    game->started = true;
    follow(session, game);
    session_work(session);
    return true;
}

void friend_mail_seen(Session *session)
{
    session->status.peer.letter_is_new = session->status.peer.link_is_new = false;
}

void friend_set_down(Session *session)
{
    Friend *game = session->backend_state;

    live_close(&game->live);
    record_file_close(&session->file);
    session->status.peer.letter = "";
}
