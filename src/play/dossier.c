#include "play/dossier.h"

#include "core/moves.h"
#include "core/setup.h"

#include <string.h>

FIXED_STORAGE(Dossier, dossier);

uint8_t dossier_entry(WITH(const Dossier *dossier, Square square))
{
    uint8_t entry = ARMY_SIZE - 1;

    while (dossier->square[entry] != square && --entry != NO_ENTRY) {
    }
    return entry;
}

PieceType dossier_certain(WITH(const Dossier *dossier, uint8_t entry))
{
    TypeSet types = dossier->can_be[entry];
    PieceType type = 0;

    while (!(types & 1)) {
        types >>= 1;
        ++type;
    }
    return types == 1 ? type : HIDDEN;
}

void dossier_next_guess(WITH(Dossier *dossier, uint8_t entry))
{
    PieceType type = dossier->guess[entry];

    do {
        type = type == HIDDEN ? 0 : (PieceType)(type + 1);
    } while (type != HIDDEN && !(dossier->can_be[entry] & TYPE_SET(type)));
    dossier->guess[entry] = type;
}

/* Returns whether that was news. Evidence that would leave nothing comes from a referee who lies,
 * and is ignored. */
static bool narrow(WITH(Dossier *dossier, uint8_t entry, TypeSet allowed))
{
    TypeSet before = dossier->can_be[entry];
    TypeSet after = before & allowed;
    PieceType guess = dossier->guess[entry];

    if (after == 0 || after == before) {
        return false;
    }
    dossier->can_be[entry] = after;
    if (guess != HIDDEN && !(after & TYPE_SET(guess))) {
        dossier->guess[entry] = HIDDEN;
    }
    return true;
}

/* Once all of a type are found, no other piece is one. That may settle more. */
static void count_types(TAKES(Dossier *dossier))
{
    uint8_t missing[TYPE_COUNT + 1];
    TypeSet left;
    uint8_t entry;
    bool news;

    do {
        memcpy(missing, army_count, TYPE_COUNT);
        missing[HIDDEN] = 0;
        left = ANY_TYPE;
        for (entry = 0; entry < ARMY_SIZE; ++entry) {
            if (--missing[dossier_certain(WITH(dossier, entry))] == 0) {
                left &= (TypeSet)~dossier->can_be[entry];
            }
        }
        news = false;
        for (entry = 0; entry < ARMY_SIZE; ++entry) {
            news |= narrow(WITH(dossier, entry, left));
        }
    } while (news);
}

static void learn(WITH(Dossier *dossier, uint8_t entry, TypeSet allowed))
{
    if (narrow(WITH(dossier, entry, allowed)) && dossier_certain(WITH(dossier, entry)) != HIDDEN) {
        count_types(ONLY(dossier));
    }
}

void dossier_open(TAKES(Dossier *dossier, const View *view))
{
    Side enemy = OPPONENT(view->viewer);
    uint8_t entry = 0;
    Square square;

    dossier->owner = view->viewer;
    dossier->battles = 0;
    memset(dossier->square, NO_SQUARE, ARMY_SIZE);
    memset(dossier->can_be, 0xFF, sizeof dossier->can_be);
    memset(dossier->record, HIDDEN, ARMY_SIZE);
    memset(dossier->guess, HIDDEN, ARMY_SIZE);
    for (square = 0; square < BOARD_CELLS && entry < ARMY_SIZE; ++square) {
        if (BELONGS_TO(view->seen.board[square], enemy)) {
            Placement flag = setup_placement(view->seen.rules, FLAG, square);

            if (flag == PLACEMENT_ON_BRIDGE || HALF_OF(square) != enemy) {
                dossier->can_be[entry] = MOBILE_TYPES;
            } else if (flag != PLACEMENT_OK) {
                dossier->can_be[entry] = TYPE_SET(FLAG) - 1;
            }
            dossier->square[entry] = square;
            ++entry;
        }
    }
}

/* The types that give this outcome, in the place of whichever piece is HIDDEN. */
static TypeSet types_that_fight(Rules rules, PieceType attacker, PieceType defender,
                                Outcome outcome)
{
    TypeSet types = 0;
    PieceType type = TYPE_COUNT;

    do {
        --type;
        types = (TypeSet)(types << 1);
        if (battle_outcome(rules, attacker == HIDDEN ? type : attacker,
                           defender == HIDDEN ? type : defender) == outcome) {
            ++types;
        }
    } while (type != 0);
    return types;
}

TypeSet types_beaten_by(Rules rules, PieceType type)
{
    return types_that_fight(rules, type, HIDDEN, OUTCOME_WON);
}

static TypeSet types_that_move(WITH(View *view, Square from, Square to))
{
    /* One of each way of moving, and all that move in that way. */
    enum { WAYS = 4 };
    static const PieceType example[WAYS] = {GENERAL, TANK, PLANE, ENGINEER};
    static const TypeSet alike[WAYS] = {MOBILE_TYPES, 1 << TANK | 1 << CAVALRY, 1 << PLANE,
                                        1 << ENGINEER};
    Square targets[TARGETS_SIZE];
    Piece piece = view->seen.board[from];
    TypeSet types = 0;
    uint8_t way;

    for (way = 0; way < WAYS && types != MOBILE_TYPES; ++way) {
        Piece supposed = (piece & MARK_BITS) | example[way];

        view->seen.board[from] = supposed;
        moves_from(view->seen.board, from, targets);
        if (targets_include(targets, to)) {
            types |= alike[way];
        }
    }
    view->seen.board[from] = piece;
    return types;
}

/* The square of the friend that would lend its strength to a flag on this one, or NO_SQUARE. */
static Square friend_behind(WITH(const View *view, Square square))
{
    Piece piece = view->seen.board[square];
    Square behind = square_of(cell_beside(square, OPPONENT(SIDE_OF(piece))));

    return behind != NO_SQUARE && view->seen.board[behind] & piece & MARK_BITS ? behind : NO_SQUARE;
}

/* Logs a battle, which went this way for our piece, and credits the enemy with a win. */
static void log_battle(WITH(Dossier *dossier, uint8_t entry, Square square, PieceType ours,
                            Outcome outcome))
{
    uint8_t number = dossier->battles;
    uint8_t record = dossier->record[entry];
    PieceType best = TYPE_OF(record);

    dossier->battle[number] = (uint8_t)(outcome << BATTLE_OUTCOME_SHIFT | ours);
    dossier->battle_square[number] = square;
    if (number != MOST_BATTLES - 1) {
        ++dossier->battles;
    }
    if (outcome != OUTCOME_LOST) {
        dossier->square[entry] = NO_SQUARE;
    } else if (ours < best) {
        dossier->record[entry] = (record & RECORD_MOVED) | ours;
    }
}

void dossier_observe(WITH(Dossier *dossier,
                          WITH(View *view, Square from, Square to, Outcome outcome)))
{
    /* What the attacker's outcome is to the defender. */
    static const Outcome reversed[] = {NO_BATTLE, OUTCOME_LOST, OUTCOME_WON, OUTCOME_BOTH};
    uint8_t entry = dossier_entry(WITH(dossier, HQ_OF(dossier->owner)));
    Square behind = friend_behind(WITH(view, to));
    PieceType ours = TYPE_OF(view->seen.board[to]);
    TypeSet types;

    /* The game has gone on with it standing in our headquarters. */
    if (entry != NO_ENTRY) {
        learn(WITH(dossier, entry, (TypeSet)~OFFICER_TYPES));
    }
    entry = dossier_entry(WITH(dossier, from));
    if (entry != NO_ENTRY) {
        dossier->square[entry] = to;
        dossier->record[entry] |= RECORD_MOVED;
        types = types_that_move(WITH(view, from, to));
        if (outcome != NO_BATTLE) {
            log_battle(WITH(dossier, entry, to, ours, reversed[outcome]));
            if (ours == FLAG && behind != NO_SQUARE) {
                ours = TYPE_OF(view->seen.board[behind]);
            }
            types &= types_that_fight(view->seen.rules, HIDDEN, ours, outcome);
        }
    } else {
        entry = dossier_entry(WITH(dossier, to));
        if (entry == NO_ENTRY) {
            return;
        }
        ours = TYPE_OF(view->seen.board[from]);
        log_battle(WITH(dossier, entry, to, ours, outcome));
        types = types_that_fight(view->seen.rules, ours, HIDDEN, outcome);
        if (behind != NO_SQUARE) {
            types |= TYPE_SET(FLAG);
        }
    }
    learn(WITH(dossier, entry, types));
}
