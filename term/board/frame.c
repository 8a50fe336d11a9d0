#include "term/board/frame.h"

#include "term/board/bbc_view.h"
#include "term/board/board.h"
#include "term/board/panel.h"
#include "term/device/terminal.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

/* What the last frame showed, for the mouse. */
static Layout layout;
static BbcView bbc;

Square frame_cursor(const Frame *frame)
{
    if (frame->seat != NULL) {
        return square_of(frame->seat->cursor[frame->view->history.now.viewer]);
    }
    return frame->pointer != NULL ? *frame->pointer : NO_SQUARE;
}

/* The move that was made so many before the last, which is 0. Empty if there was none. */
static Phrase report_words(const History *history, int age)
{
    Position position = history->start.seen;
    int ply = 0;

    for (; ply < history->plies - 1 - age; ++ply) {
        Move move = history->moves[ply];

        position_advance(&position, move.from, move.to, move.outcome);
    }
    return age < history->plies ? move_words(&position, history->moves[ply]) : NO_WORDS;
}

static Style report_style(const History *history)
{
    return history->now.seen.last.outcome == NO_BATTLE ? STYLE_TEXT : STYLE_STRONG;
}

/* Two moves are told, since a quick reply would wipe out the verdict on one's own. */
static void paint_reports(Area area, const History *history)
{
    Phrase newest = report_words(history, 0);

    if (area.height > 1 && text_width(newest.text) <= area.width) {
        Area line = area_take(&area, 1);

        paint_text(line.row, line.column, line.width, STYLE_DIM, report_words(history, 1).text);
    }
    paint_wrapped(&area, report_style(history), newest.text);
}

static void paint_prompt(Area line, const Frame *frame)
{
    int used =
        paint_text(line.row, line.column, line.width, frame->prompt_style, frame->prompt.text);

    if (frame->answers != NULL) {
        page_keys((Area){line.row, line.column + used + 2, 1, line.width - used - 2}, INK_PAPER,
                  frame->answers);
    }
}

/* The status, and then the comment, come before the prompt. */
static void paint_commentary(Area area, const Frame *frame)
{
    const History *history = &frame->view->history;
    Area last = {area.row + area.height - 1, area.column, 1, area.width};
    bool has_status = *frame->status != '\0';

    area.height -= has_status;
    paint_wrapped(&area, report_style(history), report_words(history, 0).text);
    paint_wrapped(&area, STYLE_TEXT, frame->comment);
    if (has_status) {
        paint_text(last.row, last.column, last.width, frame->status_style, frame->status);
    } else if (area.height > 0) {
        paint_prompt(last, frame);
    }
}

static void paint_messages(Area area, const Frame *frame)
{
    if (frame->comment != NULL) {
        paint_commentary(area, frame);
        return;
    }
    paint_reports(area_take(&area, area.height - 2), &frame->view->history);
    paint_prompt(area_take(&area, 1), frame);
    paint_text(area.row, area.column, area.width, frame->status_style, frame->status);
}

static void paint_bbc_screen(Area body, const Frame *frame)
{
    int top = bbc.area.row + bbc.area.height;
    int rows = body.row + body.height - top;
    Area below = page_column(body);

    below = bbc.area.width > below.width ? bbc.area : below;
    below = (Area){top + (rows > MESSAGE_ROWS), below.column,
                   rows < MESSAGE_ROWS ? rows : MESSAGE_ROWS, below.width};
    bbc_view_paint(bbc, &frame->view->history, frame->seat, frame->motion);
    if (rows > 1) {
        paint_messages(below, frame);
    } else {
        paint_prompt(below, frame);
        paint_text(below.row, below.column + below.width / 2, below.width / 2, frame->status_style,
                   frame->status);
    }
}

static void paint_board_and_panel(const Frame *frame)
{
    static Notes notes;

    notes_read(&notes, &frame->view->history);
    board_paint(&layout, frame, &notes);
    if (frame->paint_panel != NULL) {
        frame->paint_panel(layout.panel, frame->panel);
    } else {
        panel_paint(layout.panel, frame, &notes);
    }
    paint_messages(layout.messages, frame);
}

/* The BBC's screen is offered only where it works. */
static void paint_key_bar(const KeyHint *keys)
{
    enum { MOST_KEYS = 24 };
    KeyHint offered[MOST_KEYS + 1] = {{0}};

    for (int count = 0; keys->name != NULL && count < MOST_KEYS; ++keys) {
        if (keys->key != 'v' || bbc_view_works()) {
            offered[count++] = *keys;
        }
    }
    page_key_bar(offered);
}

/* At the right of the title bar. Brackets mark the running one, with or without colour. */
static void paint_clocks(const Status *status, int end)
{
    for (Side side = SIDE_COUNT; side-- > RED;) {
        bool runs = status->ticking == side;
        Phrase words = phrase(runs ? " [%s]" : "  %s ", clock_words(status, side).text);
        int width = text_width(words.text);

        end -= width;
        paint_text(0, end, width, STYLE(runs ? INK_BRIGHT : INK_TEXT, INK_BAR, runs ? BOLD : PLAIN),
                   words.text);
    }
}

void frame_show(const Frame *frame)
{
    Area body;

    if (!page_begin(frame->title.text, NULL, &body)) {
        return;
    }
    if (frame->clocks != NULL) {
        paint_clocks(frame->clocks, body.width - 1);
    }
    paint_key_bar(frame->keys);
    bbc = look.bbc_screen ? bbc_view_fit(body) : (BbcView){.scale = 0};
    layout = layout_fit(body, frame->flipped && bbc.area.height == 0);
    if (bbc.area.height > 0) {
        paint_bbc_screen(body, frame);
    } else {
        paint_board_and_panel(frame);
    }
    terminal_show();
}

Square frame_cell_at(int row, int column)
{
    return bbc.area.height > 0 ? bbc_view_cell_at(bbc, row, column)
                               : layout_cell_at(&layout, row, column);
}

bool frame_is_flipped(void)
{
    return layout.flipped;
}
