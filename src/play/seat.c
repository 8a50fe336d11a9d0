#include "play/seat.h"

FIXED_STORAGE(Seat, seat);

const Input seat_keys[SIDE_COUNT] = {'z', 'm'};

void seat_relax(TAKES(Seat *seat))
{
    seat->held = NO_SQUARE;
    seat->targets[0] = NO_SQUARE;
    seat->typed_file = 0;
    seat->question = INTENT_NONE;
    seat->notice = NOTICE_NONE;
}

void seat_init(TAKES(Seat *seat))
{
    seat->cursor[RED] = SQUARE(1, 3);
    seat->cursor[BLUE] = SQUARE(4, 4);
    seat->stock = 0;
    seat_relax(ONLY(seat));
}

static Square cursor_moved(Square cursor, Input arrow)
{
    static const Direction heading[DIRECTION_COUNT] = {WEST, EAST, SOUTH, NORTH};
    Square cell = cursor;
    Square start = square_of(cursor);

    arrow -= INPUT_LEFT;
    /* Twice, to cross a headquarters. */
    do {
        cell = cell_beside(cell, heading[arrow]);
        if (cell == NO_SQUARE) {
            return cursor;
        }
    } while (square_of(cell) == start);
    return cell;
}

static Intent press(WITH(Seat *seat, WITH(const View *view, Square square)))
{
    bool arranging = view->seen.phase == PHASE_SETUP;
    bool own = BELONGS_TO(view->seen.board[square], view->viewer) != 0;
    bool reachable = targets_include(seat->targets, square);

    seat->from = seat->held;
    seat->to = square;
    seat_relax(ONLY(seat));
    if (seat->from == square) {
        return INTENT_NONE;
    }
    if (!arranging && view->seen.turn != view->viewer) {
        seat->notice = NOTICE_NOT_YOUR_TURN;
    } else if (!arranging && seat->from != NO_SQUARE) {
        if (reachable) {
            return INTENT_MOVE;
        }
        seat->notice = NOTICE_OUT_OF_REACH;
    } else if (!own) {
        seat->notice = NOTICE_NOT_YOURS;
    } else if (seat->from != NO_SQUARE) {
        return INTENT_SWAP;
    } else if (arranging || moves_from(view->seen.board, square, seat->targets)) {
        seat->held = square;
    } else {
        seat->notice = NOTICE_CANNOT_MOVE;
    }
    return INTENT_NONE;
}

/* The keys of a player who is looking at their own army. */
static Intent own_view_key(WITH(Seat *seat, WITH(const View *view, Input key, uint8_t typed_file)))
{
    Side side = view->viewer;
    Square cursor = seat->cursor[side];

    if (key >= INPUT_LEFT && key <= INPUT_UP) {
        cursor = cursor_moved(cursor, key);
    } else if (key >= 'a' && key <= 'f') {
        seat->typed_file = key;
    } else if (typed_file && key >= '1' && key <= '8') {
        key -= '1';
        typed_file -= 'a';
        cursor = SQUARE(typed_file, key);
    } else if (key == INPUT_RETURN) {
        return press(WITH(seat, WITH(view, square_of(cursor))));
    } else if (key == INPUT_ESCAPE) {
        seat_relax(ONLY(seat));
    } else if (key == ' ') {
        return INTENT_HIDE;
    } else if (key == 'x') {
        seat->question = INTENT_RESIGN;
    } else if (view->seen.phase == PHASE_SETUP) {
        if (key == 'n') {
            return INTENT_STOCK;
        }
        if (key == 'r') {
            return INTENT_SHUFFLE;
        }
        if (key == 'g') {
            seat->question = INTENT_READY;
        }
    }
    seat->cursor[side] = cursor;
    return INTENT_NONE;
}

Intent seat_key(WITH(Seat *seat, WITH(const View *view, Input key)))
{
    Intent question = seat->question;
    uint8_t typed_file = seat->typed_file;

    seat->question = INTENT_NONE;
    seat->typed_file = 0;
    seat->notice = NOTICE_NONE;
    if (key >= 'A' && key <= 'Z') {
        key += 'a' - 'A';
    }
    /* SPACE hides a view even while a question is open. */
    if (question != INTENT_NONE && key != ' ') {
        return key == 'y' ? question : INTENT_NONE;
    }
    if (key == '?') {
        return INTENT_HELP;
    }
    if (key == 'q') {
        seat->question = INTENT_QUIT;
        return INTENT_NONE;
    }
    if (view->seen.phase == PHASE_OVER) {
        return INTENT_NONE;
    }
    if (view->viewer >= SIDE_COUNT) {
        return key == seat_keys[view->seen.turn] ? INTENT_SIT : INTENT_NONE;
    }
    return own_view_key(WITH(seat, WITH(view, key, typed_file)));
}
