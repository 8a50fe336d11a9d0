#include "term/net/computer.h"

#include <poll.h>

bool computer_open(Computer *computer, const char *spec, Limits limits, uint64_t seed, Error *error)
{
    *computer = (Computer){.seed = seed};
    if (!thinker_open(&computer->thinker, error)) {
        return false;
    }
    limits.stop = &computer->thinker.stop;
    computer->player = player_open(spec, &limits, error);
    if (computer->player == NULL) {
        thinker_close(&computer->thinker);
    }
    return computer->player != NULL;
}

static bool begin(Computer *computer, Party *party, Error *error)
{
    Record *record = party->record;
    Side side = party->side;
    PieceType formation[ARMY_SIZE];

    if (!player_begin(computer->player, side, player_seed(computer->seed, side),
                      record->start.truth.rules, formation, error)) {
        return false;
    }
    computer->begun = true;
    if (!record->ready[side]) {
        record_deploy(record, side, formation, false);
        party->methods->act(party, DEED_READY, (Move){0});
    }
    return true;
}

static void collect(Thinker *thinker, Party *party)
{
    static const Deed deeds[] = {[PLAYER_MOVED] = DEED_MOVE,
                                 [PLAYER_RESIGNED] = DEED_RESIGN,
                                 [PLAYER_FAILED] = DEED_FORFEIT};
    struct pollfd done = {thinker->done[0], POLLIN, 0};

    if (thinker->task == TASK_NONE || poll(&done, 1, 0) <= 0) {
        return;
    }

    Task task = thinker_finish(thinker);
    if (thinker->history.plies != party->record->plies) {
        return;
    }
    if (task == TASK_DRAW) {
        party->methods->act(party, thinker->accepts ? DEED_DRAW : DEED_DECLINE, (Move){0});
        return;
    }
    if (thinker->answer == PLAYER_FAILED) {
        fprintf(stderr, "The engine forfeits: %s\n", thinker->error.text);
    }
    party->methods->act(party, deeds[thinker->answer], thinker->move);
}

bool computer_work(Computer *computer, Party *party, Error *error)
{
    const Record *record = party->record;
    Thinker *thinker = &computer->thinker;

    if (!computer->begun && !begin(computer, party, error)) {
        return false;
    }
    collect(thinker, party);

    bool offered = record->offers_draw[OPPONENT(party->side)];
    if (thinker->task == TASK_NONE && !party->busy && record->now.truth.phase == PHASE_PLAY &&
        (offered || record->now.truth.turn == party->side)) {
        record_history(record, record->plies, party->side, &thinker->history);
        thinker_start(thinker, offered ? TASK_DRAW : TASK_MOVE, computer->player);
    }
    return true;
}

void computer_close(Computer *computer, const Party *party)
{
    const Record *record = party->record;

    thinker_close(&computer->thinker);
    if (computer->begun && record->now.truth.phase == PHASE_OVER) {
        record_history(record, record->plies, party->side, &computer->thinker.history);
        player_finish(computer->player, &computer->thinker.history);
    }
    player_close(computer->player);
}
