#include "session/econet.h"

#include "base/clock.h"
#include "net/hosting.h"
#include "net/joining.h"
#include "net/settings.h"
#include "net/udp/aun.h"
#include "session/econet_file.h"

#include <stdlib.h>

enum {
    TICK_MILLISECONDS = 1000 / NET_TICKS_A_SECOND,
    /* A flood must not keep the keyboard waiting. */
    MOST_PACKETS_AT_ONCE = 256
};

typedef struct {
    EconetRequest request;
    bool is_guest;
    PlayerKind player;
    Player *computer; /* until its side is known */
    Address host;     /* a guest's */
    union {
        Endpoint endpoint;
        Hosting hosting;
        Joining joining;
    };
    Aun aun;
    int64_t next_tick;
} Econet;

static bool is_over(const Session *session)
{
    return session->record.now.truth.phase == PHASE_OVER;
}

static void note_change(Session *session, Endpoint *endpoint)
{
    session->changed = session->changed || endpoint->changed;
    endpoint->changed = false;
}

static bool open_endpoint(Session *session, Econet *econet)
{
    const EconetStatus *status = &session->status.econet;

    if (!econet->is_guest) {
        session->record.player[RED] = econet->player;
        return hosting_open(&econet->hosting, &session->record, status->role == ROLE_REFEREE,
                            status->code);
    }
    bool opened = joining_open(&econet->joining, &session->record, econet->player, &econet->host,
                               status->code);
    econet->joining.rewinding = econet->request.rewind && session->status.resumed;
    return opened;
}

/* A bridge knows a guest by its port, and guests know a host by its, so both are remembered. */
static void remember(Session *session, const Econet *econet)
{
    if (!econet->is_guest) {
        settings_set_text(&session->record, "code", session->status.econet.code);
        econet_file_set_aside(session, false);
    }
    if (!econet->is_guest || econet->request.bind != NULL) {
        settings_set_address(&session->record, "bind", &econet->aun.local);
    }
}

static void take_seat(Session *session, Econet *econet)
{
    Viewer side = econet->endpoint.side;

    session->status.econet.seated = true;
    if (econet->computer != NULL) {
        session->computers[side] = econet->computer;
        econet->computer = NULL;
    } else if (!session->unattended) {
        session->status.player = side;
    }
}

static bool act(Session *session, Action action)
{
    Econet *econet = session->backend_state;
    bool taken = econet->is_guest ? joining_act(&econet->joining, action)
                                  : hosting_act(&econet->hosting, action);

    note_change(session, &econet->endpoint);
    session->status.busy = econet->endpoint.busy;
    return taken;
}

static void wake(const Session *session, Wake *wake)
{
    const Econet *econet = session->backend_state;

    wake_on(wake, econet->aun.descriptor, POLLIN);
    wake_within(wake, econet->next_tick - clock_ms());
}

static void read_socket(Econet *econet)
{
    Datagram datagram;

    /* One tick, however late: time in which this end was not listening is not the other's
     * silence. */
    if (clock_ms() >= econet->next_tick) {
        econet->next_tick = clock_ms() + TICK_MILLISECONDS;
        econet->is_guest ? joining_tick(&econet->joining) : hosting_tick(&econet->hosting);
    }
    for (int i = 0; i < MOST_PACKETS_AT_ONCE && aun_receive(&econet->aun, &datagram); ++i) {
        if (datagram.size > 0 &&
            (econet->is_guest ? joining_receive(&econet->joining, &datagram)
                              : hosting_receive(&econet->hosting, &datagram))) {
            aun_send(&econet->aun, &datagram);
        }
    }
}

static void receive(Session *session)
{
    Econet *econet = session->backend_state;
    Endpoint *endpoint = &econet->endpoint;
    bool had_side = endpoint->side < SIDE_COUNT;
    bool seated = session->status.econet.seated;
    Error error;

    read_socket(econet);
    note_change(session, endpoint);
    if (!had_side && endpoint->side < SIDE_COUNT) {
        remember(session, econet);
    }
    if (endpoint->link == LINK_FINISHED) {
        econet_file_set_aside(session, true);
    }
    /* The host has moved on from a game that we found for ourselves, so ask for its new one. */
    if (endpoint->link == LINK_WRONG_GAME && econet->request.path == NULL &&
        session->status.resumed && !seated && econet_file_open_new(session, 0, &error)) {
        open_endpoint(session, econet);
    }
    if (!seated && endpoint->side < SIDE_COUNT && !NET_IS_SILENT(&econet->joining.net)) {
        take_seat(session, econet);
    }
}

static void send_due(Session *session)
{
    Econet *econet = session->backend_state;
    Datagram datagram;

    while (econet->is_guest ? joining_next(&econet->joining, &datagram)
                            : hosting_next(&econet->hosting, &datagram)) {
        aun_send(&econet->aun, &datagram);
    }
}

static void describe(Session *session)
{
    const Econet *econet = session->backend_state;
    const Endpoint *endpoint = &econet->endpoint;
    Status *status = &session->status;
    EconetStatus *link = &status->econet;

    status->allows = endpoint->can_draw ? ALLOWS_DRAWS : 0;
    status->busy = endpoint->busy || endpoint->link > LINK_FINISHED;
    status->resigning = endpoint->resigning && !is_over(session);
    status->owes_peer =
        endpoint->link == LINK_FINE && (endpoint->busy || endpoint->resigning || is_over(session));
    link->link = endpoint->link;
    link->awaited = endpoint->awaited;
    link->version = NET_VERSION;
    link->other_version = endpoint->other_version;
    link->audit = audit_of(&session->record);
    if (econet->is_guest) {
        status->pending = joining_pending_move(&econet->joining);
        link->adopted_moves = econet->joining.adopted_moves;
        link->audit_failure = econet->joining.audit_failure.text;
        if (link->audit == AUDIT_PENDING && link->seated && !econet->joining.audited) {
            link->audit = AUDIT_NONE;
        }
    }
}

static void close_socket(Session *session)
{
    Econet *econet = session->backend_state;

    player_close(econet->computer);
    aun_close(&econet->aun);
}

static bool choose_player(Session *session, Econet *econet, Error *error)
{
    const Record *record = &session->record;
    const char *spec = econet->request.player;

    if (session->status.econet.role == ROLE_REFEREE) {
        econet->player = PLAYER_REMOTE;
        return spec == NULL ||
               error_set(error, "%s: a referee has no seat for --player", session->file.path);
    }
    if (spec != NULL) {
        return parse_player(spec, &econet->player);
    }
    econet->player = record->player[econet->is_guest ? joining_side(record) : RED];
    return econet->player < PLAYER_ENGINE || is_over(session) ||
           error_set(error, "%s: say who plays at this end, with --player", session->file.path);
}

static bool load(Session *session, Econet *econet, Error *error)
{
    const EconetRequest *request = &econet->request;
    const Record *record = &session->record;
    EconetStatus *status = &session->status.econet;

    if ((request->host != NULL && !address_parse(&econet->host, request->host, error)) ||
        !econet_file_open(session, request, &econet->host, error)) {
        return false;
    }
    status->role = settings_role(record) != ROLE_NONE ? settings_role(record) : request->role;
    econet->is_guest = status->role == ROLE_GUEST;
    if (econet->is_guest && request->host == NULL &&
        !settings_address(record, "host", &econet->host)) {
        return error_set(error, "%s: it does not say where the host is", session->file.path);
    }
    if (status->role == ROLE_NONE) {
        return error_set(error, "%s: this is not a network game", session->file.path);
    }
    if (record->clock.initial_ms > 0 && !is_over(session)) {
        return error_set(error, "%s: this game has clocks, and Econet games cannot",
                         session->file.path);
    }
    if (request->code != NULL) {
        snprintf(status->code, sizeof status->code, "%s", request->code);
    } else if (!econet->is_guest && !settings_text(record, "code", status->code)) {
        hosting_make_up_code(status->code);
    }
    return choose_player(session, econet, error);
}

Session *econet_open(const EconetRequest *request, Error *error)
{
    static const Backend backend = {.act = act,
                                    .wake = wake,
                                    .receive = receive,
                                    .send = send_due,
                                    .describe = describe,
                                    .close = close_socket};
    Session *session = session_new(request->rules, error);
    Econet *econet = session != NULL ? calloc(1, sizeof *econet) : NULL;

    if (econet == NULL) {
        return session_opened(session, error_set(error, "out of memory"));
    }
    econet->request = *request;
    econet->aun.descriptor = -1;
    session->backend = &backend;
    session->backend_state = econet;
    session->status.mode = MODE_ECONET;
    session->seating = (Seating){.limits = request->limits, .seed = request->seed};
    return session_opened(session, load(session, econet, error));
}

bool econet_is_history(const Session *session)
{
    return is_over(session) && (session->status.econet.role == ROLE_GUEST ||
                                settings_role(&session->record) == ROLE_NONE);
}

bool econet_has_person(const Session *session)
{
    return ((const Econet *)session->backend_state)->player == PLAYER_HUMAN;
}

static bool open_socket(const Session *session, Econet *econet, Error *error)
{
    const char *bind = econet->request.bind;
    Address local = {0};

    if (bind == NULL && !settings_address(&session->record, "bind", &local) && !econet->is_guest) {
        bind = "0.0.0.0";
    }
    return (bind == NULL || address_parse(&local, bind, error)) &&
           aun_open(&econet->aun, &local, &econet->host, error);
}

bool econet_start(Session *session, bool on_screen, Error *error)
{
    Econet *econet = session->backend_state;
    EconetStatus *status = &session->status.econet;
    const char *spec =
        econet->request.player ? econet->request.player : player_word(econet->player);

    session->unattended = !on_screen;
    if (!econet_has_person(session) && status->role != ROLE_REFEREE && !is_over(session)) {
        econet->computer = computers_open(session, spec, error);
        if (econet->computer == NULL) {
            return false;
        }
    }
    if (!open_endpoint(session, econet)) {
        return error_set(error, "%s: its \"net\" lines are damaged", session->file.path);
    }
    if (!open_socket(session, econet, error)) {
        return false;
    }
    Address host = econet->is_guest ? econet->host : address_for_guests(&econet->aun.local);

    snprintf(status->address, sizeof status->address, "%s", address_text(&host).text);
    remember(session, econet);
    if (!econet->is_guest) {
        take_seat(session, econet);
    }
    session_work(session);
    return true;
}

void econet_try_code(Session *session, const char *code)
{
    snprintf(session->status.econet.code, CODE_TEXT_SIZE, "%s", code);
    open_endpoint(session, session->backend_state);
    session_work(session);
}

void econet_set_aside(Session *session)
{
    econet_file_set_aside(session, true);
    session_work(session);
}
