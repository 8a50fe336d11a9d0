#include "term/board/panel.h"

#include "record/formation.h"
#include "record/notation.h"
#include "term/board/move_list.h"
#include "term/words/words.h"

enum { FEWEST_MOVE_ROWS = 3, FEWEST_PIECE_ROWS = 6, MOST_PIECE_ROWS = 12 };

static void paint_own_piece(Area *area, Square square, PieceType type, Rules rules)
{
    page_heading(area, phrase("%s  %s", square_text(square).text, type_name(type)).text);
    paint_wrapped(area, STYLE_TEXT, type_movement(type));
    paint_wrapped(area, STYLE_TEXT,
                  IS_MOBILE(type) ? strength_words(type, rules).text : type_remark(type, rules));
    if (is_officer(type)) {
        paint_wrapped(area, STYLE(INK_GOOD, INK_PAPER, PLAIN),
                      _("An officer: it can take the HQ."));
    }
}

/* The newest reasons say the most, so they come first. */
void panel_paint_notes(Area *area, PieceNotes notes)
{
    const NotedPiece *noted = notes.noted;

    if (notes_proved(notes) != HIDDEN) {
        paint_wrapped(area, STYLE(INK_GOOD, INK_PAPER, BOLD),
                      phrase(_("Proved: %s"), type_name(notes_proved(notes))).text);
    } else if (noted->can_be == ANY_TYPE) {
        paint_wrapped(area, STYLE_TEXT, _("Can be anything."));
    } else {
        paint_wrapped(area, STYLE(INK_GOOD, INK_PAPER, BOLD),
                      phrase(_("Can be: %s"), types_words(noted->can_be).text).text);
    }
    if (notes.chances != NULL && notes_proved(notes) == HIDDEN) {
        paint_wrapped(area, STYLE_DIM, likeliest_words(notes.chances, noted->can_be).text);
    }
    for (int i = noted->clue_count - 1; i >= 0; --i) {
        Phrase clue = clue_words(&noted->clues[i], false);

        if (wrapped_height(clue.text, area->width) > area->height) {
            return;
        }
        paint_wrapped(area, STYLE_TEXT, clue.text);
    }
}

static void paint_attack(Area *area, const Position *seen, const Notes *notes, Square from,
                         Square to)
{
    paint_wrapped(area, STYLE_STRONG,
                  phrase(_("Attack: win %d%%, lose %d%%"),
                         percent(notes_attack(notes, seen, from, to, OUTCOME_WON)),
                         percent(notes_attack(notes, seen, from, to, OUTCOME_LOST)))
                      .text);
}

static void paint_enemy_piece(Area *area, const Frame *frame, const Notes *notes, Square square)
{
    const NotedPiece *noted = notes_at(notes, square).noted;
    bool is_roomy = area->height >= MOST_PIECE_ROWS;
    PieceType guess = player_view_guess(frame->view, square);

    page_heading(area, phrase("%s  %s", square_text(square).text, _("enemy piece")).text);
    if (guess != HIDDEN) {
        bool ruled_out = noted != NULL && !(noted->can_be & TYPE_SET(guess));

        paint_wrapped(area, ruled_out ? STYLE_WARNING : STYLE_STRONG,
                      ruled_out ? phrase(_("Your guess, %s, is ruled out."), type_name(guess)).text
                                : phrase(_("Your guess: %s"), type_name(guess)).text);
    }
    if (noted != NULL && targets_include(frame->seat->targets, square)) {
        paint_attack(area, &frame->view->history.now.seen, notes, frame->seat->held, square);
    }
    if (noted != NULL) {
        panel_paint_notes(area,
                          (PieceNotes){noted, is_roomy ? notes_at(notes, square).chances : NULL});
    }
}

static void paint_aim(Area *area)
{
    page_heading(area, _("The aim"));
    paint_wrapped(area, STYLE_TEXT,
                  _("Bring any general, colonel or major into the enemy's headquarters (HQ)."));
}

static void paint_square(Area *area, const Frame *frame, const Notes *notes)
{
    const View *view = &frame->view->history.now;
    Square square = frame_cursor(frame);
    Piece piece = view->seen.board[square];

    if (piece != EMPTY && TYPE_OF(piece) == HIDDEN) {
        paint_enemy_piece(area, frame, notes, square);
    } else if (piece != EMPTY) {
        paint_own_piece(area, square, TYPE_OF(piece), view->seen.rules);
    } else if (frame->seat->held != NO_SQUARE) {
        paint_own_piece(area, frame->seat->held, TYPE_OF(view->seen.board[frame->seat->held]),
                        view->seen.rules);
    } else {
        paint_aim(area);
    }
}

static void paint_set_up(Area area, const Frame *frame)
{
    const View *view = &frame->view->history.now;
    Rules rules = view->seen.rules;
    int stock =
        view->viewer < SIDE_COUNT ? formation_stock(view->seen.board, view->viewer) : STOCK_COUNT;

    area_take(&area, 1);
    if (stock < STOCK_COUNT) {
        page_heading(&area, phrase("%s  %d/%d", stock_name(stock), stock + 1, STOCK_COUNT).text);
        paint_wrapped(&area, STYLE_TEXT, stock_advice(stock));
        paint_wrapped(&area, STYLE_DIM, _("Others know it too: swap a few pieces."));
    } else {
        page_heading(&area, _("Set-up"));
        paint_wrapped(&area, STYLE_TEXT,
                      _("Each side arranges its army in secret. A mine or the flag may not stand "
                        "at the end of a bridge."));
    }
    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (rules & 1 << bit) {
            paint_wrapped(&area, STYLE_WARNING, rule_meaning(bit));
        }
    }
}

static int count_on(const Position *position, Piece piece)
{
    int count = 0;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        count += position->board[square] == piece;
    }
    return count;
}

/* By type, where the viewer knows the types. */
static Phrase losses_of(const History *history, Side side)
{
    Phrase types = {""};
    int total = 0;

    for (PieceType type = 0; type <= HIDDEN; ++type) {
        int lost = count_on(&history->start.seen, PIECE(side, type)) -
                   count_on(&history->now.seen, PIECE(side, type));

        total += lost;
        for (; type != HIDDEN && lost > 0; --lost) {
            phrase_add(&types, " %s", type_short(type));
        }
    }
    return phrase("%s %d%s%s", side_name(side), total, types.text[0] != '\0' ? ":" : "",
                  types.text);
}

static void paint_progress(Area area, const History *history)
{
    enum { QUIET_WARNING = 20 };
    int moves_left = QUIET_LIMIT - history->now.seen.quiet;

    page_heading(&area, _("Losses"));
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        paint_wrapped(&area, STYLE(SIDE_INK(INK_RED_TEXT, side), INK_PAPER, PLAIN),
                      losses_of(history, side).text);
    }
    if (moves_left <= QUIET_WARNING && history->now.seen.phase == PHASE_PLAY) {
        paint_wrapped(&area, STYLE_WARNING, phrase(_("No battle: a draw in %d"), moves_left).text);
    }
    if (area.height > 1) {
        move_list_paint(area, history, NULL, NULL);
    }
}

/* As much as leaves room for the losses and a few moves. */
static int rows_for_top(Area area, const History *history)
{
    int rows = area.height - 2 - FEWEST_MOVE_ROWS - (area.height > 20 ? 4 : 0);

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        int losses = wrapped_height(losses_of(history, side).text, area.width);

        rows -= losses > 2 ? losses : 2 - side;
    }
    return rows < FEWEST_PIECE_ROWS ? FEWEST_PIECE_ROWS
           : rows < MOST_PIECE_ROWS ? rows
                                    : MOST_PIECE_ROWS;
}

void panel_paint(Area area, const Frame *frame, const Notes *notes)
{
    const History *history = &frame->view->history;
    Phase phase = history->now.seen.phase;
    /* What comes below stays still as the cursor moves, unless a long note pushes it down. */
    int below = area.row + (phase == PHASE_SETUP ? FEWEST_PIECE_ROWS : rows_for_top(area, history));
    bool has_note = frame->note != NULL && *frame->note != '\0';

    if (has_note) {
        paint_wrapped(&area, STYLE_STRONG, frame->note);
        area_take(&area, 1);
    }
    if (frame->seat != NULL) {
        int rows = below - area.row;
        Area top = area_take(&area, rows > FEWEST_PIECE_ROWS ? rows : FEWEST_PIECE_ROWS);

        paint_square(&top, frame, notes);
    } else if (phase != PHASE_OVER && !has_note) {
        Area top = area_take(&area, below - area.row);

        paint_aim(&top);
    }
    if (phase == PHASE_SETUP) {
        paint_set_up(area, frame);
    } else {
        paint_progress(area, history);
    }
}
