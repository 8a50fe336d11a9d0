#include "term/screens/local_table.h"

#include "record/formation.h"
#include "record/notation.h"
#include "term/words/words.h"

#include <poll.h>

enum { TICK_MS = 300 };

static const Move no_move = {NO_SQUARE, NO_SQUARE, NO_BATTLE};

static void say(LocalTable *local, const char *status)
{
    snprintf(local->table.status, sizeof local->table.status, "%.500s", status);
}

static void ask(LocalTable *local, Task task, Player *player, Side side)
{
    const Record *record = local->table.record;

    record_history(record, record->plies, side, &local->thinker.history);
    local->ticks = 0;
    thinker_start(&local->thinker, task, player);
}

/* Sets a computer to work, if the game is waiting for one. */
static void prompt_computer(LocalTable *local)
{
    const Record *record = local->table.record;
    Side turn = record->now.truth.turn;

    if (local->thinker.task != TASK_NONE || record->now.truth.phase != PHASE_PLAY) {
        return;
    }
    if (local->computer[turn] != NULL) {
        ask(local, TASK_MOVE, local->computer[turn], turn);
    } else if (record->offers_draw[turn] && local->computer[OPPONENT(turn)] != NULL) {
        ask(local, TASK_DRAW, local->computer[OPPONENT(turn)], OPPONENT(turn));
    }
}

static void settle(LocalTable *local)
{
    const Record *record = local->table.record;

    table_save(&local->table);
    for (Side side = RED; side < SIDE_COUNT && record->now.truth.phase == PHASE_OVER; ++side) {
        if (local->computer[side] != NULL) {
            record_history(record, record->plies, side, &local->thinker.history);
            player_finish(local->computer[side], &local->thinker.history);
        }
    }
    prompt_computer(local);
}

static void forfeit(LocalTable *local, Side side, const Error *error)
{
    record_end(local->table.record, OPPONENT(side), REASON_FORFEIT);
    snprintf(local->table.note, sizeof local->table.note, _("%s forfeits: %.300s"), side_name(side),
             error->text);
    say(local, local->table.note);
}

/* Back to the last position in which it was the side's turn. */
static void take_back(LocalTable *local, Side side)
{
    Record *record = local->table.record;
    int plies = record->plies - (record->now.truth.turn == side ? 2 : 1);

    if (plies < 0) {
        say(local, _("There is nothing to undo."));
    } else {
        record_rewind(record, (uint16_t)plies);
        say(local, _("Your last move is taken back."));
    }
}

static void apply(LocalTable *local, Action action)
{
    Record *record = local->table.record;
    PieceType formation[ARMY_SIZE];

    switch (action.kind) {
    case ACTION_READY:
        formation_of(record->start.truth.board, action.side, formation);
        record_deploy(record, action.side, formation, true);
        break;
    case ACTION_MOVE:
        record->offers_draw[action.side] = false;
        record_play(record, action.move.from, action.move.to);
        break;
    case ACTION_RESIGN:
        record_end(record, OPPONENT(action.side), REASON_RESIGNATION);
        break;
    case ACTION_OFFER_DRAW:
        record->offers_draw[action.side] = true;
        break;
    case ACTION_ACCEPT_DRAW:
        record_end(record, DRAW, REASON_AGREEMENT);
        break;
    case ACTION_DECLINE_DRAW:
        record->offers_draw[OPPONENT(action.side)] = false;
        say(local, phrase(_("%s declines the draw."), side_name(action.side)).text);
        break;
    case ACTION_TAKE_BACK:
        take_back(local, action.side);
        break;
    case ACTION_HINT:
        ask(local, TASK_HINT, local->adviser, action.side);
        break;
    }
}

static void act(Table *table, Action action)
{
    LocalTable *local = (LocalTable *)table;

    if ((action.kind == ACTION_HINT || action.kind == ACTION_OFFER_DRAW) &&
        table->record->now.truth.turn != action.side) {
        say(local, notice_words(NOTICE_NOT_YOUR_TURN));
        return;
    }
    thinker_cancel(&local->thinker);
    table->hint = no_move;
    say(local, "");
    apply(local, action);
    settle(local);
}

static void take_answer(LocalTable *local)
{
    Thinker *thinker = &local->thinker;
    Task task = thinker_finish(thinker);
    Side side = thinker->history.now.viewer;

    say(local, "");
    if (task == TASK_HINT) {
        local->table.hint = thinker->answer == PLAYER_MOVED ? thinker->move : no_move;
        if (thinker->answer == PLAYER_MOVED) {
            say(local, phrase(_("Hint: %s"), move_text(thinker->move).text).text);
        }
        prompt_computer(local);
        return;
    }
    if (task == TASK_DRAW) {
        apply(local,
              (Action){thinker->accepts ? ACTION_ACCEPT_DRAW : ACTION_DECLINE_DRAW, side, no_move});
    } else if (thinker->answer == PLAYER_FAILED) {
        forfeit(local, side, &thinker->error);
    } else {
        apply(local, (Action){thinker->answer == PLAYER_MOVED ? ACTION_MOVE : ACTION_RESIGN, side,
                              thinker->move});
    }
    settle(local);
}

/* An answer waits until the screen is free to show it. */
static Wake wake(Table *table)
{
    const LocalTable *local = (const LocalTable *)table;

    return local->thinker.task == TASK_NONE || table->busy
               ? (Wake){-1, -1}
               : (Wake){local->thinker.done[0], TICK_MS};
}

static void work(Table *table)
{
    LocalTable *local = (LocalTable *)table;
    struct pollfd done = {local->thinker.done[0], POLLIN, 0};

    if (poll(&done, 1, 0) > 0) {
        take_answer(local);
        return;
    }
    Phrase status = local->thinker.task == TASK_HINT
                        ? phrase("%s", _("Looking for a hint"))
                        : phrase(_("%s is thinking"), side_name(local->thinker.history.now.viewer));

    phrase_add(&status, "%.*s", 1 + local->ticks++ % 3, "...");
    say(local, status.text);
}

static void begin(LocalTable *local, Side side, uint64_t seed)
{
    Record *record = local->table.record;
    PieceType formation[ARMY_SIZE];
    Error error;

    if (record->now.truth.phase == PHASE_OVER) {
        return;
    }
    if (!player_begin(local->computer[side], side, player_seed(seed, side),
                      record->start.truth.rules, formation, &error)) {
        forfeit(local, side, &error);
    } else if (record->now.truth.phase == PHASE_SETUP && !record->ready[side]) {
        record_deploy(record, side, formation, true);
    }
}

static bool seat_adviser(LocalTable *local, const Limits *limits, Error *error)
{
    Table *table = &local->table;
    PieceType unused[ARMY_SIZE];

    table->offers |= OFFERS_HINTS | OFFERS_TAKE_BACK;
    local->adviser = player_open(player_word(PLAYER_HARD), limits, error);
    return local->adviser != NULL &&
           player_begin(local->adviser, table->player, player_seed(table->seed, table->player),
                        table->record->start.truth.rules, unused, error);
}

static bool seat_computers(LocalTable *local, const Seating *seating, Error *error)
{
    Limits limits = seating->limits;

    limits.stop = &local->thinker.stop;
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        if (seating->spec[side] != NULL) {
            local->computer[side] = player_open(seating->spec[side], &limits, error);
            if (local->computer[side] == NULL) {
                return false;
            }
            begin(local, side, seating->seed);
        }
    }
    return local->table.player >= SIDE_COUNT || seat_adviser(local, &limits, error);
}

bool local_table_open(LocalTable *local, Record *record, const char *path, const Seating *seating,
                      Error *error)
{
    static const TableDriver driver = {act, wake, work};
    bool red_is_human = seating->spec[RED] == NULL;
    bool blue_is_human = seating->spec[BLUE] == NULL;

    table_init(&local->table, &driver, record, path,
               red_is_human == blue_is_human ? VIEWER_PUBLIC
               : red_is_human                ? RED
                                             : BLUE);
    local->table.hot_seat = red_is_human && blue_is_human;
    local->table.offers = OFFERS_DRAWS | OFFERS_REMATCH;
    local->table.seed = seating->seed;
    local->computer[RED] = local->computer[BLUE] = local->adviser = NULL;
    if (!thinker_open(&local->thinker, error)) {
        return false;
    }
    if (!seat_computers(local, seating, error)) {
        local_table_close(local);
        return false;
    }
    prompt_computer(local);
    return true;
}

void local_table_close(LocalTable *local)
{
    thinker_close(&local->thinker);
    player_close(local->computer[RED]);
    player_close(local->computer[BLUE]);
    player_close(local->adviser);
}
