#include "ai/notebook/evidence.h"

#include "core/moves.h"
#include "core/setup.h"

#include <string.h>

/* Follows a history, move by move. */
typedef struct {
    Notebook *notebook;
    Side enemy;
    uint16_t ply;
    Position seen;
    NotedPiece *at[BOARD_CELLS];
} Watcher;

void evidence_note(Notebook *notebook, NotedPiece *piece, TypeSet allowed, Clue clue)
{
    clue.ruled_out = piece->can_be & (TypeSet)~allowed;
    if (clue.ruled_out == piece->can_be) {
        notebook->contradicted = true;
    } else if (clue.ruled_out) {
        piece->can_be &= allowed;
        piece->clues[piece->clue_count++] = clue;
    }
}

static void note(Watcher *watcher, Square square, TypeSet allowed, Clue clue)
{
    NotedPiece *piece = watcher->at[square];

    clue.ply = watcher->ply;
    piece->moved = piece->moved || clue.kind == CLUE_MOVED;
    if (clue.kind == CLUE_BEAT && clue.fought_as < piece->best_beaten) {
        piece->best_beaten = clue.fought_as;
    }
    evidence_note(watcher->notebook, piece, allowed, clue);
}

static void watch_set_up(Watcher *watcher, Square square)
{
    Notebook *notebook = watcher->notebook;
    NotedPiece *piece = &notebook->pieces[notebook->count++];
    TypeSet allowed = MOBILE_TYPES;
    Clue clue = {.kind = CLUE_OUR_HALF};

    piece->origin = piece->square = square;
    piece->can_be = ANY_TYPE;
    piece->moved = false;
    piece->best_beaten = HIDDEN;
    piece->clue_count = 0;
    memset(piece->if_flag, 0xFF, sizeof piece->if_flag);
    watcher->at[square] = piece;

    if (HALF_OF(square) == watcher->enemy) {
        clue.kind = is_bridge_end(square) ? CLUE_BRIDGE_END : CLUE_BACK_RANK;
        for (PieceType type = MINE; type <= FLAG; ++type) {
            if (setup_placement(watcher->seen.rules, type, square) == PLACEMENT_OK) {
                allowed |= TYPE_SET(type);
            }
        }
    }
    note(watcher, square, allowed, clue);
}

/* Whether the enemy piece on `from` could go to `to`, or anywhere if that is NO_SQUARE. */
static bool could_move(Watcher *watcher, PieceType type, Square from, Square to)
{
    Square targets[TARGETS_SIZE];
    uint8_t count;

    watcher->seen.board[from] = PIECE(watcher->enemy, type);
    count = moves_from(watcher->seen.board, from, targets);
    watcher->seen.board[from] = PIECE(watcher->enemy, HIDDEN);
    return to == NO_SQUARE ? count > 0 : targets_include(targets, to);
}

static TypeSet types_that_move(Watcher *watcher, Square from, Square to)
{
    TypeSet types = 0;

    /* Nearly every move is a step, which any mover can take. */
    if (could_move(watcher, GENERAL, from, to)) {
        return MOBILE_TYPES;
    }
    for (PieceType type = 0; IS_MOBILE(type); ++type) {
        if (could_move(watcher, type, from, to)) {
            types |= TYPE_SET(type);
        }
    }
    return types;
}

/* The friend that would lend its strength to a flag on this square, or NO_SQUARE. */
static Square friend_behind(const Piece *board, Square square)
{
    Side side = SIDE_OF(board[square]);
    Square behind = square_of(cell_beside(square, OPPONENT(side)));

    return behind != NO_SQUARE && BELONGS_TO(board[behind], side) ? behind : NO_SQUARE;
}

static void watch_attack(Watcher *watcher, Move move)
{
    static const ClueKind kinds[] = {
        [OUTCOME_WON] = CLUE_BEAT, [OUTCOME_LOST] = CLUE_LOST_TO, [OUTCOME_BOTH] = CLUE_FELL_WITH};
    const Piece *board = watcher->seen.board;
    Square behind = friend_behind(board, move.to);
    Clue clue = {.kind = kinds[move.outcome], .move = move, .attacked = true};
    TypeSet allowed = 0;

    clue.own = TYPE_OF(board[move.to]);
    clue.fought_as = clue.own == FLAG && behind != NO_SQUARE ? TYPE_OF(board[behind]) : clue.own;
    for (PieceType type = 0; IS_MOBILE(type); ++type) {
        if (battle_outcome(watcher->seen.rules, type, clue.fought_as) == move.outcome) {
            allowed |= TYPE_SET(type);
        }
    }
    note(watcher, move.from, allowed, clue);
}

static void watch_defence(Watcher *watcher, Move move)
{
    static const ClueKind kinds[] = {
        [OUTCOME_WON] = CLUE_LOST_TO, [OUTCOME_LOST] = CLUE_BEAT, [OUTCOME_BOTH] = CLUE_FELL_WITH};
    Square behind = friend_behind(watcher->seen.board, move.to);
    Clue clue = {.kind = kinds[move.outcome], .move = move};
    TypeSet allowed = 0;

    clue.own = clue.fought_as = TYPE_OF(watcher->seen.board[move.from]);
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        if (battle_outcome(watcher->seen.rules, clue.own, type) == move.outcome) {
            allowed |= TYPE_SET(type);
        }
    }
    if (behind != NO_SQUARE) {
        /* It may be the flag, so long as the piece behind has a type that would have done this. */
        allowed &= (TypeSet)~TYPE_SET(FLAG);
        watcher->at[move.to]->if_flag[watcher->at[behind] - watcher->notebook->pieces] &= allowed;
        allowed |= TYPE_SET(FLAG);
    }
    note(watcher, move.to, allowed, clue);
}

/* Moves the enemy piece on `from`, if there is one, or captures it if `to` is NO_SQUARE. */
static void relocate(Watcher *watcher, Square from, Square to)
{
    NotedPiece *piece = watcher->at[from];

    if (piece) {
        piece->square = to;
        watcher->at[from] = NULL;
        if (to != NO_SQUARE) {
            watcher->at[to] = piece;
        }
    }
}

static void watch_move(Watcher *watcher, Move move)
{
    bool arrives = move.outcome == NO_BATTLE || move.outcome == OUTCOME_WON;

    ++watcher->ply;
    if (watcher->at[move.from]) {
        note(watcher, move.from, types_that_move(watcher, move.from, move.to),
             (Clue){.kind = CLUE_MOVED, .move = move});
        if (move.outcome != NO_BATTLE) {
            watch_attack(watcher, move);
        }
    } else if (watcher->at[move.to]) {
        watch_defence(watcher, move);
    }
    if (move.outcome != OUTCOME_LOST) {
        relocate(watcher, move.to, NO_SQUARE);
    }
    relocate(watcher, move.from, arrives ? move.to : NO_SQUARE);
    position_advance(&watcher->seen, move.from, move.to, move.outcome);
}

static void watch_headquarters(Watcher *watcher, bool taken)
{
    Square ours = HQ_OF(OPPONENT(watcher->enemy));

    if (watcher->at[ours]) {
        note(watcher, ours, taken ? OFFICER_TYPES : (TypeSet)~OFFICER_TYPES,
             (Clue){.kind = taken ? CLUE_ENDING : CLUE_IN_OUR_HQ});
    }
}

/* The types with which each piece would save its side from one of the endings. */
static Candidates saviours(Watcher *watcher, Reason reason)
{
    TypeSet types = reason == REASON_ARMY ? MOBILE_TYPES : OFFICER_TYPES;
    Candidates saving = {{0}};

    for (uint8_t i = 0; i < watcher->notebook->count; ++i) {
        Square square = watcher->notebook->pieces[i].square;

        if (square != NO_SQUARE) {
            saving.of[i] =
                reason == REASON_BLOCKED ? types_that_move(watcher, square, NO_SQUARE) : types;
        }
    }
    return saving;
}

static bool ending_applies(const Watcher *watcher, Reason reason)
{
    if (reason == REASON_BLOCKED) {
        return watcher->seen.turn == watcher->enemy;
    }
    return reason == REASON_ARMY || (watcher->seen.rules & RULE_OFFICERS_NEEDED);
}

/* The referee tried the endings in order, and none before `reached` held. */
static void add_needs(Watcher *watcher, Terms *terms, Reason first, Reason reached)
{
    for (Reason reason = first; reason < reached && reason <= REASON_BLOCKED; ++reason) {
        if (ending_applies(watcher, reason)) {
            terms->needs[terms->need_count++] = saviours(watcher, reason);
        }
    }
}

static void watch_ending(Watcher *watcher, Reason reason)
{
    Candidates saving = saviours(watcher, reason);

    for (uint8_t i = 0; i < watcher->notebook->count; ++i) {
        evidence_note(watcher->notebook, &watcher->notebook->pieces[i], (TypeSet)~saving.of[i],
                      (Clue){.kind = CLUE_ENDING, .ply = watcher->ply});
    }
}

/* The first ending that the enemy is not known to have escaped in the last position. */
static Reason ending_reached(const Position *last, Side enemy)
{
    if (last->phase != PHASE_OVER || last->reason > REASON_BLOCKED) {
        return REASON_QUIET;
    }
    /* We lost by an ending that the enemy's army was tried for too. */
    return last->winner == enemy && last->reason != REASON_HEADQUARTERS ? last->reason + 1
                                                                        : last->reason;
}

void evidence_gather(Notebook *notebook, Terms *terms, const History *history)
{
    const Position *last = &history->now.seen;
    Watcher watcher = {notebook, OPPONENT(history->start.viewer), 0, history->start.seen, {0}};
    Reason reached = ending_reached(last, watcher.enemy);
    Reason unproved = reached > REASON_ARMY ? reached : REASON_ARMY;

    notebook->count = 0;
    notebook->contradicted = false;
    for (Square square = 0; square < BOARD_CELLS && notebook->count < ARMY_SIZE; ++square) {
        if (BELONGS_TO(watcher.seen.board[square], watcher.enemy)) {
            watch_set_up(&watcher, square);
        }
    }
    *terms = (Terms){.pieces = notebook->count};
    if (last->phase == PHASE_SETUP) {
        return;
    }
    while (watcher.ply < history->plies) {
        watch_headquarters(&watcher, false);
        if (watcher.ply + 1 == history->plies) {
            /* Armies only shrink, so the latest position that escaped an ending says the most. */
            add_needs(&watcher, terms, unproved, REASON_BLOCKED);
        }
        watch_move(&watcher, history->moves[watcher.ply]);
    }
    watch_headquarters(&watcher,
                       reached == REASON_HEADQUARTERS && last->winner != history->start.viewer);
    add_needs(&watcher, terms, REASON_ARMY, reached);
    if (last->phase == PHASE_OVER && reached == last->reason && reached >= REASON_ARMY &&
        reached <= REASON_BLOCKED) {
        watch_ending(&watcher, reached);
    }
}
