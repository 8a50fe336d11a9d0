#include "peer/public.h"

#include "core/legal.h"
#include "core/setup.h"

#include <string.h>

void public_init(PublicState *state)
{
    memset(state, 0, sizeof *state);
    memset(state->origin, NO_SQUARE, sizeof state->origin);
    state->position.phase = PHASE_PLAY;
    state->position.last = (Move){NO_SQUARE, NO_SQUARE, NO_BATTLE};
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
            Square square = setup_square(side, i);

            state->position.board[square] = PIECE(side, HIDDEN);
            state->origin[square] = square;
        }
    }
}

Side public_sender(const PublicState *state)
{
    return (Side)(state->count % SIDE_COUNT);
}

uint32_t public_most_time(const PublicState *state)
{
    uint32_t most = state->clock_ms[public_sender(state)] + state->terms.increment_ms;

    return state->terms.clock_ms == 0 ? 0 : most < MOST_CLOCK_MS ? most : MOST_CLOCK_MS;
}

bool public_allows(const PublicState *state, Square from, Square to)
{
    /* Between them, these two can make every move that any piece can. */
    static const PieceType widest[] = {ENGINEER, PLANE};
    Position position = state->position;

    if (!is_square(from) || !BELONGS_TO(position.board[from], position.turn)) {
        return false;
    }
    for (size_t i = 0; i < sizeof widest; ++i) {
        position.board[from] = PIECE(position.turn, widest[i]);
        if (is_legal(&position, from, to)) {
            return true;
        }
    }
    return false;
}

static Square square_behind(Square square)
{
    Square cell = cell_beside(square, OPPONENT(HALF_OF(square)));

    return cell == NO_SQUARE ? NO_SQUARE : square_of(cell);
}

/* The key that a piece on its starting square needs. */
static KeyId key_needed(const Square *origin, Square piece)
{
    Square square = square_behind(piece);
    Square behind = square == NO_SQUARE ? NO_SQUARE : origin[square];

    return (KeyId){piece,
                   behind != NO_SQUARE && HALF_OF(behind) == HALF_OF(piece) ? behind : NO_SQUARE};
}

static bool is_unmoved(const PublicState *state, const Square *origin, Square square)
{
    return origin[square] == square && !state->moved[square];
}

uint8_t public_key_slots(const PublicState *state, const Message *message, KeySlot *slots)
{
    bool sets_up = state->count <= SIDE_COUNT;
    Square after[BOARD_CELLS];
    uint8_t count = 0;

    for (uint8_t i = 0; sets_up && i < ARMY_SIZE; ++i) {
        slots[count++] = (KeySlot){key_needed(state->origin, setup_square(message->sender, i)), 0};
    }
    if (message->kind != MESSAGE_MOVE) {
        return count;
    }

    /* Any unmoved piece might be the flag, so each gets a new key when its friend changes. An
     * attacker is taken to be lost, and keys for its victory follow. */
    Square mover = state->origin[message->from];
    memcpy(after, state->origin, sizeof after);
    after[message->from] = NO_SQUARE;
    after[message->to] = message->attacks ? NO_SQUARE : mover;
    for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
        Square piece = setup_square(message->sender, i);
        KeyId had = sets_up ? slots[i].id : state->key[piece].id;
        KeyId needed = key_needed(after, piece);

        if (is_unmoved(state, after, piece) && needed.behind != had.behind) {
            slots[count++] = (KeySlot){needed, false};
        }
    }
    for (uint8_t i = 0; message->attacks && i < ARMY_SIZE; ++i) {
        Square piece = setup_square(message->sender, i);

        if (is_unmoved(state, after, piece) && square_behind(piece) == message->to) {
            slots[count++] = (KeySlot){{piece, mover}, true};
        }
    }
    return count;
}

Battle public_battle(const PublicState *state, const Message *attack)
{
    return (Battle){state->chain, attack->from, attack->to,
                    state->key[state->origin[attack->to]].point};
}

static void advance(PublicState *state, Move move)
{
    Square mover = state->origin[move.from];

    state->moved[mover] = true;
    state->origin[move.from] = NO_SQUARE;
    if (move.outcome != OUTCOME_LOST) {
        state->origin[move.to] = move.outcome == OUTCOME_BOTH ? NO_SQUARE : mover;
    }
    position_advance(&state->position, move.from, move.to, move.outcome);
    state->moves[state->plies++] = move;
}

void public_settle(PublicState *state, Outcome verdict)
{
    if (!state->awaits_verdict) {
        return;
    }
    state->awaits_verdict = false;
    state->attack.outcome = verdict;
    advance(state, state->attack);
    for (uint8_t i = 0; verdict == OUTCOME_WON && i < state->win_key_count; ++i) {
        state->key[state->win_keys[i].id.piece] = state->win_keys[i];
    }
}

static void add_keys(PublicState *state, const Message *message)
{
    KeySlot slots[MOST_KEYS];
    uint8_t count = public_key_slots(state, message, slots);

    state->win_key_count = 0;
    for (uint8_t i = 0; i < count; ++i) {
        DefenceKey key = {slots[i].id, message->keys[i]};

        if (slots[i].if_won) {
            state->win_keys[state->win_key_count++] = key;
        } else {
            state->key[key.id.piece] = key;
        }
    }
}

static void add_move(PublicState *state, const Message *message)
{
    Move move = {message->from, message->to, NO_BATTLE};

    state->clock_ms[message->sender] = message->clock_ms;
    if (message->attacks) {
        state->awaits_verdict = true;
        state->attack = move;
    } else {
        advance(state, move);
    }
}

void public_add(PublicState *state, const Message *message, const Encoded *encoded)
{
    switch (message->kind) {
    case MESSAGE_INVITATION:
        state->game = message->game;
        state->terms = message->terms;
        state->position.rules = message->terms.rules;
        state->clock_ms[RED] = state->clock_ms[BLUE] = message->terms.clock_ms;
        state->player[RED] = message->introduction;
        break;
    case MESSAGE_ANSWER:
        state->player[BLUE] = message->introduction;
        add_keys(state, message);
        break;
    case MESSAGE_MOVE:
        add_keys(state, message);
        add_move(state, message);
        break;
    default:
        break;
    }
    HASH(state->chain, NULL, "jmc chain", WHOLE(state->chain), {encoded->bytes, encoded->size});
    ++state->count;
}
