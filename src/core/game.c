#include "core/game.h"

#include "core/moves.h"

#include <string.h>

FIXED_STORAGE(Game, game);

void game_init(WITH(Game *game, Rules rules))
{
    memset(game, 0, sizeof(Game));
    game->truth.rules = rules;
    game->truth.last.from = NO_SQUARE;
    game->truth.last.to = NO_SQUARE;
}

void game_end(WITH(Game *game, Winner winner, Reason reason))
{
    game->truth.phase = PHASE_OVER;
    game->truth.winner = winner;
    game->truth.reason = reason;
}

/* Ends the game against whichever sides are missing from `marks`. */
static void end_against_missing(WITH(Game *game, Piece marks, Reason reason))
{
    game_end(WITH(game, marks == 0 ? DRAW : SIDE_OF(marks), reason));
}

static void judge(TAKES(Game *game))
{
    Square targets[TARGETS_SIZE];
    Piece with_movers = 0;
    Piece with_officers = 0;
    Piece in_enemy_hq = 0;
    bool blocked = true;
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = game->truth.board[square];
        Piece mark = piece & MARK_BITS;

        if (piece == EMPTY || !IS_MOBILE(TYPE_OF(piece))) {
            continue;
        }
        with_movers |= mark;
        if (is_officer(TYPE_OF(piece))) {
            Square goal = mark == RED_MARK ? BLUE_HQ : RED_HQ;

            with_officers |= mark;
            if (square == goal) {
                in_enemy_hq |= mark;
            }
        }
        if (blocked && SIDE_OF(piece) == game->truth.turn &&
            moves_from(game->truth.board, square, targets)) {
            blocked = false;
        }
    }

    if (in_enemy_hq) {
        /* Only a starting position can have both headquarters taken. */
        end_against_missing(
            WITH(game, in_enemy_hq == MARK_BITS ? 0 : in_enemy_hq, REASON_HEADQUARTERS));
    } else if (with_movers != MARK_BITS) {
        end_against_missing(WITH(game, with_movers, REASON_ARMY));
    } else if (with_officers != MARK_BITS && (game->truth.rules & RULE_OFFICERS_NEEDED)) {
        end_against_missing(WITH(game, with_officers, REASON_OFFICERS));
    } else if (blocked) {
        game_end(WITH(game, OPPONENT(game->truth.turn), REASON_BLOCKED));
    } else if (game->truth.quiet >= QUIET_LIMIT) {
        game_end(WITH(game, DRAW, REASON_QUIET));
    }
}

void game_begin(WITH(Game *game, Side turn))
{
    game->truth.phase = PHASE_PLAY;
    game->truth.turn = turn;
    judge(ONLY(game));
}

/* The type that the defender on a square fights as: a flag borrows from the friend behind it. */
static PieceType strength_at(WITH(const Game *game, Square square))
{
    Piece piece = game->truth.board[square];

    if (TYPE_OF(piece) == FLAG) {
        square = cell_beside(square, OPPONENT(SIDE_OF(piece)));
        if (square != NO_SQUARE) {
            Piece behind;

            square = square_of(square);
            behind = game->truth.board[square];
            if (behind & piece & MARK_BITS) {
                piece = behind;
            }
        }
    }
    return TYPE_OF(piece);
}

Outcome game_outcome(WITH(const Game *game, Square from, Square to))
{
    if (game->truth.board[to] == EMPTY) {
        return NO_BATTLE;
    }
    return battle_outcome(game->truth.rules, TYPE_OF(game->truth.board[from]),
                          strength_at(WITH(game, to)));
}

void game_play(WITH(Game *game, Square from, Square to))
{
    Outcome outcome = game_outcome(WITH(game, from, to));

    position_advance(&game->truth, from, to, outcome);
    judge(ONLY(game));
}

void game_view(WITH(const Game *game, WITH(View *view, Viewer viewer)))
{
    Square square;

    memcpy(&view->seen, &game->truth, sizeof(Position));
    view->viewer = viewer;
    if (viewer == VIEWER_ALL) {
        return;
    }
    for (square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = view->seen.board[square];

        if (piece != EMPTY && SIDE_OF(piece) != viewer) {
            view->seen.board[square] = (piece & MARK_BITS) | HIDDEN;
        }
    }
}
