#include "peer/army.h"

#include "core/legal.h"
#include "core/setup.h"

void army_init(Army *army, Side side, const Reveal *secret)
{
    army->side = side;
    army->secret = *secret;
    transfer_init(&army->transfer, &secret->seed);
}

Hash army_commitment(Side side, const Reveal *secret)
{
    Hash commitment;

    HASH(commitment, NULL, "jmc commitment", WHOLE(side), WHOLE(secret->seed),
         WHOLE(secret->formation));
    return commitment;
}

Position army_position(const Army *army, const PublicState *state)
{
    Position position = state->position;
    Piece start[BOARD_CELLS];

    setup_deploy(start, army->side, army->secret.formation);
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (BELONGS_TO(position.board[square], army->side)) {
            position.board[square] = start[state->origin[square]];
        }
    }
    return position;
}

static PieceType defends_as(const Army *army, KeyId id)
{
    Piece start[BOARD_CELLS];

    setup_deploy(start, army->side, army->secret.formation);
    if (TYPE_OF(start[id.piece]) == FLAG && id.behind != NO_SQUARE) {
        return TYPE_OF(start[id.behind]);
    }
    return TYPE_OF(start[id.piece]);
}

void army_add_keys(const Army *army, const PublicState *state, Message *message)
{
    KeySlot slots[MOST_KEYS];

    message->key_count = public_key_slots(state, message, slots);
    for (uint8_t i = 0; i < message->key_count; ++i) {
        message->keys[i] =
            transfer_key(&army->transfer, slots[i].id, defends_as(army, slots[i].id));
    }
}

static Claim claim_in(const Position *position, Side side)
{
    Piece in_hq = position->board[HQ_OF(OPPONENT(side))];
    bool has_mover = false;
    bool has_officer = false;

    if (BELONGS_TO(in_hq, side) && is_officer(TYPE_OF(in_hq))) {
        return CLAIM_HEADQUARTERS;
    }
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = position->board[square];

        if (BELONGS_TO(piece, side)) {
            has_mover |= IS_MOBILE(TYPE_OF(piece));
            has_officer |= is_officer(TYPE_OF(piece));
        }
    }
    if (!has_mover) {
        return CLAIM_NO_MOVERS;
    }
    return !has_officer && (position->rules & RULE_OFFICERS_NEEDED) ? CLAIM_NO_OFFICERS
                                                                    : CLAIM_NONE;
}

static Claim claim_after(Position position, const Message *move, Outcome outcome)
{
    position_advance(&position, move->from, move->to, outcome);
    return claim_in(&position, move->sender);
}

void army_add_table_or_claim(const Army *army, const PublicState *state, Message *message)
{
    Position position = army_position(army, state);
    PieceType attacker = TYPE_OF(position.board[message->from]);

    if (!message->attacks) {
        message->claim = claim_after(position, message, NO_BATTLE);
        return;
    }
    for (PieceType defender = 0; defender < TYPE_COUNT; ++defender) {
        Outcome outcome = battle_outcome(position.rules, attacker, defender);

        message->table[defender] = ENTRY(outcome, claim_after(position, message, outcome));
    }

    Battle battle = public_battle(state, message);
    transfer_mask(&army->transfer, &battle, message->table);
}

uint8_t army_read_table(const Army *army, const PublicState *state, const Message *attack)
{
    KeyId id = state->key[state->origin[attack->to]].id;
    Battle battle = public_battle(state, attack);

    return transfer_unmask(&army->transfer, &battle, id, defends_as(army, id), attack->table);
}

Claim army_claim(const Army *army, const PublicState *state)
{
    Position position = army_position(army, state);

    return claim_in(&position, army->side);
}

Ending claim_ending(Claim claim, Side claimant)
{
    if (claim == CLAIM_HEADQUARTERS) {
        return (Ending){claimant, REASON_HEADQUARTERS};
    }
    return (Ending){OPPONENT(claimant), claim == CLAIM_NO_MOVERS ? REASON_ARMY : REASON_OFFICERS};
}

bool army_judge(const Army *army, const PublicState *state, Claim claim, Ending *ending)
{
    Position position = army_position(army, state);
    Claim own = claim_in(&position, army->side);
    Move moves[MAX_MOVES];

    /* Claims are numbered in the order in which the rules try the endings. */
    if (claim != CLAIM_NONE && (own == CLAIM_NONE || claim <= own)) {
        *ending = claim_ending(claim, OPPONENT(army->side));
        if (claim == own) {
            ending->winner = DRAW;
        }
    } else if (own != CLAIM_NONE) {
        *ending = claim_ending(own, army->side);
    } else if (legal_moves(&position, moves) == 0) {
        *ending = (Ending){OPPONENT(army->side), REASON_BLOCKED};
    } else if (position.quiet >= QUIET_LIMIT) {
        *ending = (Ending){DRAW, REASON_QUIET};
    } else {
        return false;
    }
    return true;
}
