#include "peer/live/live.h"

#include "base/clock.h"
#include "base/descriptor.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>

enum {
    FIRST_DIAL_DELAY_MS = 50,
    LONGEST_DIAL_DELAY_MS = 2000,
    REPORT_MS = 5000,
    /* A flood must keep neither the keyboard nor an earlier caller waiting. */
    MOST_ACCEPTS_AT_ONCE = 8,
    MOST_FRAMES_AT_ONCE = 256
};

enum { FRAME_REPORT = 1, FRAME_MESSAGE, FRAME_REFUSAL };

/* Who an end is, and how much of the game it has saved. */
typedef struct {
    uint8_t kind;
    Side side;
    Rules rules;
    GameId game;
    uint8_t count[2];
    uint8_t time_left[4];
    uint8_t proof[TAG_SIZE];
} Report;

_Static_assert(sizeof(Report) == 30, "a report is sent as it lies in memory");

static bool listen_at(Live *live)
{
    Address *address = &live->address;

    live->listener = socket_open(address->any.sa_family, SOCK_STREAM);
    live->listens = live->listener >= 0;
    return live->listens &&
           setsockopt(live->listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
           bind(live->listener, &address->any, address_size(address)) == 0 &&
           listen(live->listener, SOMAXCONN) == 0 &&
           getsockname(live->listener, &address->any, &(socklen_t){sizeof *address}) == 0;
}

bool live_open(Live *live, const LiveLink *link, bool is_guest, const char *address, Error *error)
{
    live->credentials = (Credentials){link_key(link), is_guest, link->relayed};
    return address_parse(&live->address, address, error) &&
           (is_guest || link->relayed || listen_at(live) ||
            error_set(error, "cannot listen at %s: %s", address, strerror(errno)));
}

static void hang_up(Live *live)
{
    channel_close(&live->line);
    for (size_t i = 0; i < MOST_CALLERS; ++i) {
        channel_close(&live->callers[i]);
    }
}

void live_close(Live *live)
{
    hang_up(live);
    if (live->listens) {
        descriptor_close(&live->listener);
        live->listens = false;
    }
}

void live_start_afresh(Live *live, const LiveLink *link)
{
    hang_up(live);
    live->credentials.key = link_key(link);
    live->has_met = live->is_proven = false;
    live->friend_count = 0;
}

static bool has_stopped(const Live *live)
{
    return live->refusal != REFUSAL_NONE || live->fault != ARRIVAL_NONE;
}

static bool must_dial(const Live *live)
{
    return !live->listens && live->line.state == CHANNEL_CLOSED &&
           live->callers[0].state == CHANNEL_CLOSED;
}

void live_wake(const Live *live, Wake *wake)
{
    if (has_stopped(live)) {
        return;
    }
    if (live->listens) {
        wake_on(wake, live->listener, POLLIN);
    } else if (must_dial(live)) {
        wake_within(wake, live->next_dial - clock_ms());
    }
    channel_wake(&live->line, wake);
    if (live->line.state == CHANNEL_OPEN && live->line.out.size == 0) {
        wake_within(wake, live->next_report - clock_ms());
    }
    for (size_t i = 0; i < MOST_CALLERS; ++i) {
        channel_wake(&live->callers[i], wake);
    }
}

/* A free place, or else that of the oldest caller among those who have got the least far. */
static Channel *place_for_caller(Live *live)
{
    Channel *place = &live->callers[0];

    for (Channel *each = place; each < live->callers + MOST_CALLERS; ++each) {
        if (each->state < place->state ||
            (each->state == place->state && each->deadline < place->deadline)) {
            place = each;
        }
    }
    return place;
}

static void find_callers(Live *live)
{
    if (must_dial(live) && clock_ms() >= live->next_dial) {
        live->dial_delay = live->dial_delay < LONGEST_DIAL_DELAY_MS / 2
                               ? 2 * live->dial_delay + FIRST_DIAL_DELAY_MS
                               : LONGEST_DIAL_DELAY_MS;
        live->next_dial = clock_ms() + live->dial_delay;
        channel_dial(&live->callers[0], &live->credentials, &live->address);
    }
    for (int i = 0; live->listens && i < MOST_ACCEPTS_AT_ONCE; ++i) {
        int descriptor = socket_accept(live->listener);

        if (descriptor < 0) {
            break;
        }
        channel_answer(place_for_caller(live), &live->credentials, descriptor);
    }
}

static uint32_t read_number(const uint8_t *bytes, size_t size)
{
    uint32_t number = 0;

    for (size_t i = 0; i < size; ++i) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static void write_number(uint8_t *bytes, size_t size, uint32_t number)
{
    for (; size-- > 0; number >>= 8) {
        bytes[size] = (uint8_t)number;
    }
}

static uint16_t count_in(const Report *report)
{
    return (uint16_t)read_number(report->count, sizeof report->count);
}

/* The link admits its holder only until the seat is taken. Then it takes the game's own keys. */
static void prove_seat(Report *report, const Hash *tag_key, const Stream *stream)
{
    HASH(report->proof, tag_key, "jmc seat", WHOLE(stream->key));
}

static bool is_proof(const Report *report, const Channel *channel, const Peer *peer)
{
    Report genuine;

    prove_seat(&genuine, &peer->receive_key, &channel->in);
    return peer->state.count >= SIDE_COUNT &&
           sodium_memcmp(report->proof, genuine.proof, TAG_SIZE) == 0;
}

static bool send_report(const Live *live, Channel *channel, const Peer *peer)
{
    Report report = {
        .kind = FRAME_REPORT, .side = peer->side, .rules = live->rules, .game = peer->state.game};
    ChannelFrame frame = {.size = sizeof report};

    write_number(report.count, sizeof report.count, peer->state.count);
    write_number(report.time_left, sizeof report.time_left, peer->time_left_ms);
    if (peer->state.count >= SIDE_COUNT) {
        prove_seat(&report, &peer->sending.tag, &channel->out);
    }
    memcpy(frame.bytes, &report, sizeof report);
    return channel_send(channel, &frame);
}

static bool read_report(const ChannelFrame *frame, Report *report)
{
    memcpy(report, frame->bytes, sizeof *report);
    return frame->size == sizeof *report && report->kind == FRAME_REPORT &&
           report->rules <= RULE_ALL;
}

static Refusal judge_caller(const Live *live, const Channel *caller, const Report *report,
                            const Peer *peer)
{
    bool must_prove = live->is_proven || peer->state.count >= SIDE_COUNT + peer->side;

    if (peer->state.count > 0 && count_in(report) > 0 &&
        !game_id_equal(report->game, peer->state.game)) {
        return REFUSAL_OTHER_GAME;
    }
    if (peer->state.count == 0 && count_in(report) >= SIDE_COUNT) {
        return REFUSAL_SEAT_TAKEN;
    }
    return report->side == OPPONENT(peer->side) && (!must_prove || is_proof(report, caller, peer))
               ? REFUSAL_NONE
               : REFUSAL_SEAT_TAKEN;
}

/* An inviter goes on waiting for the right guest. So does a guest whose link has worked before, or
 * anybody with the link could send it away. */
static void give_up(Live *live, Refusal refusal)
{
    if (live->credentials.is_guest && !live->is_proven) {
        live->refusal = refusal;
    }
}

static void note_report(Live *live, const Report *report, const Peer *peer)
{
    live->is_proven = live->is_proven || is_proof(report, &live->line, peer);
    live->friend_count = count_in(report);
}

/* The newest connection wins, since an older one may be dead without our knowing. */
static void seat(Live *live, Channel *caller, const Report *report, const Peer *peer)
{
    channel_close(&live->line);
    live->line = *caller;
    *caller = (Channel){0};
    live->has_met = true;
    note_report(live, report, peer);
    live->backlog_from = count_in(report);
    live->friend_time_ms = read_number(report->time_left, sizeof report->time_left);
    live->has_new_time = live->backlog_from >= SIDE_COUNT;
    live->backlog_end = peer->transcript.count;
    live->sent = 0;
    live->next_report = 0;
    live->dial_delay = 0;
    if (peer->side == BLUE && peer->state.count == 0) {
        live->rules = report->rules;
    }
}

/* A greeting can be recorded and sent again, but it can hold only one place. */
static void drop_echoes(Live *live, const Channel *caller)
{
    for (Channel *each = live->callers; each < live->callers + MOST_CALLERS; ++each) {
        if (each != caller && memcmp(&each->their_key, &caller->their_key, HASH_SIZE) == 0) {
            channel_close(each);
        }
    }
}

static void hear_caller(Live *live, Channel *caller, const Peer *peer)
{
    ChannelFrame frame;
    Report report;
    bool had_greeted = caller->state == CHANNEL_OPEN;

    if (!channel_receive(caller, &frame)) {
        if (!had_greeted && caller->state == CHANNEL_OPEN) {
            drop_echoes(live, caller);
        }
        return;
    }
    if (!read_report(&frame, &report)) {
        channel_close(caller);
        return;
    }

    Refusal refusal = judge_caller(live, caller, &report, peer);
    if (refusal == REFUSAL_NONE) {
        seat(live, caller, &report, peer);
        return;
    }
    if (caller->out.frames == 0) {
        send_report(live, caller, peer);
    }
    channel_send(caller, &(ChannelFrame){2, {FRAME_REFUSAL, (uint8_t)refusal}});
    channel_close(caller);
    give_up(live, refusal);
}

static void hear_message(Live *live, const ChannelFrame *frame, Peer *peer)
{
    Encoded encoded = {.size = frame->size - 1};

    memcpy(encoded.bytes, frame->bytes + 1, encoded.size);

    Arrival arrival = peer_take(peer, &encoded);
    if (arrival == ARRIVAL_DUE || arrival == ARRIVAL_REPEAT || arrival == ARRIVAL_OWN) {
        return;
    }
    /* Until it has proved its seat, the other end may be anybody with the link. */
    if (live->is_proven || peer->state.count == 0) {
        live->fault = arrival;
    }
    channel_close(&live->line);
}

static void hear_friend(Live *live, const ChannelFrame *frame, Peer *peer)
{
    Report report;

    if (read_report(frame, &report)) {
        note_report(live, &report, peer);
    } else if (frame->bytes[0] == FRAME_MESSAGE) {
        hear_message(live, frame, peer);
    } else {
        if (frame->bytes[0] == FRAME_REFUSAL && frame->size == 2) {
            give_up(live, frame->bytes[1] == REFUSAL_OTHER_GAME ? REFUSAL_OTHER_GAME
                                                                : REFUSAL_SEAT_TAKEN);
        }
        channel_close(&live->line);
    }
}

void live_receive(Live *live, Peer *peer)
{
    ChannelFrame frame;

    if (has_stopped(live)) {
        return;
    }
    find_callers(live);
    for (size_t i = 0; i < MOST_CALLERS; ++i) {
        hear_caller(live, &live->callers[i], peer);
    }
    for (int i = 0;
         i < MOST_FRAMES_AT_ONCE && !has_stopped(live) && channel_receive(&live->line, &frame);
         ++i) {
        hear_friend(live, &frame, peer);
    }
    if (has_stopped(live)) {
        live_close(live);
    }
}

/* A friend who comes back is sent both sides' messages, in case its record is an older copy. They
 * start with the last that it has, which shows whether the two games have parted. */
static bool is_owed(const Live *live, const Peer *peer, size_t index)
{
    const TranscriptEntry *entry = &peer->transcript.entries[index];

    return index < live->backlog_end
               ? entry->number + 1 >= live->backlog_from || entry->kind == NOTE_CALL
               : entry->sender == peer->side;
}

static bool send_message(Live *live, const TranscriptEntry *entry)
{
    ChannelFrame frame = {1 + entry->size, {FRAME_MESSAGE}};

    memcpy(frame.bytes + 1, entry->bytes, entry->size);
    return channel_send(&live->line, &frame);
}

void live_send(Live *live, const Peer *peer)
{
    for (Channel *caller = live->callers; caller < live->callers + MOST_CALLERS; ++caller) {
        if (caller->state == CHANNEL_OPEN && caller->out.frames == 0) {
            send_report(live, caller, peer);
        }
    }
    if ((clock_ms() >= live->next_report || live->reported_count != peer->state.count) &&
        send_report(live, &live->line, peer)) {
        live->reported_count = peer->state.count;
        live->next_report = clock_ms() + REPORT_MS;
    }
    while (live->sent < peer->transcript.count && live->line.out.frames > 0 &&
           (!is_owed(live, peer, live->sent) ||
            send_message(live, &peer->transcript.entries[live->sent]))) {
        ++live->sent;
    }
    channel_flush(&live->line);
}

Connection live_connection(const Live *live)
{
    if (live->line.state == CHANNEL_OPEN) {
        return CONNECTION_UP;
    }
    return live->listens || live->callers[0].state == CHANNEL_AT_RELAY ? CONNECTION_WAITING
                                                                       : CONNECTION_DIALLING;
}

int live_failure(const Live *live)
{
    return live->listens ? 0 : live->callers[0].failure;
}

bool live_is_level(const Live *live, const Peer *peer)
{
    return live->line.state == CHANNEL_OPEN && peer->state.count >= live->backlog_from;
}
