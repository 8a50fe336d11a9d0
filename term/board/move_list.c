#include "term/board/move_list.h"

#include "record/notation.h"
#include "term/widgets/page.h"
#include "term/words/words.h"

enum { NUMBER_WIDTH = 4, WORD_WIDTH = 6, MARK_WIDTH = 2, SIGN_WIDTH = 2 };

static const char *name_on(const Position *position, Square square)
{
    Piece piece = position->board[square];

    return piece == EMPTY || TYPE_OF(piece) == HIDDEN ? "" : type_narrow(TYPE_OF(piece));
}

static void put(Area *line, int width, Style style, const char *text)
{
    paint_text(line->row, line->column, line->width, style, text);
    line->column += width;
    line->width -= width;
}

/* "tnk b4-b5? lost col". Whole words for the pieces leave room only for a sign of the verdict. */
static void paint_move(Area line, const Position *before, Move move, const char *mark,
                       unsigned emphasis)
{
    Style mover = STYLE(SIDE_INK(INK_RED_TEXT, before->turn), INK_PAPER, emphasis);
    Style defender = STYLE(SIDE_INK(INK_RED_TEXT, OPPONENT(before->turn)), INK_PAPER, emphasis);
    bool is_wide = type_names_are_wide();
    Word path = move_text(move);

    put(&line, 1 + (is_wide ? WORD_WIDTH : text_width(type_short(PLANE))), mover,
        name_on(before, move.from));
    put(&line, text_width(path.text), mover, path.text);
    put(&line, is_wide ? MARK_WIDTH : text_width(mark) + 1, STYLE_WARNING, mark);
    if (move.outcome == NO_BATTLE) {
        return;
    }
    if (is_wide) {
        paint_symbol(line.row, line.column, mover, outcome_sign(move.outcome));
        put(&line, SIGN_WIDTH + 1, mover, "");
    } else {
        put(&line, text_width(outcome_name(move.outcome)) + 1, mover, outcome_name(move.outcome));
    }
    put(&line, 0, defender, name_on(before, move.to));
}

void move_list_paint(Area area, const History *history, MoveMarker *marker, const void *context)
{
    Position position = history->start.seen;

    page_heading(&area, _("Moves"));
    for (int number = 1; number <= history->plies; ++number) {
        Move move = history->moves[number - 1];

        if (history->plies - number < area.height) {
            Area line = area_take(&area, 1);
            Phrase label = phrase("%3d", number);

            put(&line, number < 1000 ? NUMBER_WIDTH : NUMBER_WIDTH + 1, STYLE_DIM, label.text);
            paint_move(line, &position, move, marker != NULL ? marker(context, number) : "",
                       number == history->plies ? BOLD : PLAIN);
        }
        position_advance(&position, move.from, move.to, move.outcome);
    }
}
