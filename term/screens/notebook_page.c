#include "term/screens/notebook_page.h"

#include "ai/notebook/odds.h"
#include "record/notation.h"
#include "term/board/type_heads.h"
#include "term/device/overlay.h"
#include "term/device/terminal.h"
#include "term/widgets/dialog.h"
#include "term/widgets/events.h"
#include "term/widgets/list.h"
#include "term/widgets/page.h"
#include "term/words/words.h"

enum { PLACE_WIDTH = 6, REASON_ROWS = 6 };

static int type_width(void)
{
    return type_names_are_wide() ? 3 : 4;
}

/* Short names fill the table themselves. Whole words head its columns, and leave it to marks. */
static void paint_cell(int row, int column, Ink ground, PieceType type, bool possible)
{
    Style style = STYLE(!possible ? INK_DIM : type % 2 ? INK_TEXT : INK_GOOD, ground, PLAIN);

    if (type_names_are_wide() && possible) {
        paint_symbol(row, column, style, outcome_sign(OUTCOME_WON));
    } else if (possible) {
        paint_text(row, column, type_width(), style, type_short(type));
    } else {
        paint_glyph(row, column + !type_names_are_wide(), style, '.');
    }
}

/* Those on the board come first, by square, and then the captured. */
static int sort_pieces(const Notebook *notebook, const NotedPiece **sorted)
{
    int count = 0;

    for (uint8_t file = 0; file < FILE_COUNT; ++file) {
        for (uint8_t rank = 0; rank < RANK_COUNT; ++rank) {
            const NotedPiece *piece = notebook_at(notebook, SQUARE(file, rank));

            if (piece != NULL) {
                sorted[count++] = piece;
            }
        }
    }
    for (uint8_t i = 0; i < notebook->count; ++i) {
        if (notebook->pieces[i].square == NO_SQUARE) {
            sorted[count++] = &notebook->pieces[i];
        }
    }
    return count;
}

static void paint_row(Area line, const NotedPiece *piece, PieceType guess, bool chosen)
{
    bool captured = piece->square == NO_SQUARE;
    Ink ground = chosen ? INK_BAR : INK_PAPER;
    Phrase place = phrase("%c%c%s", chosen ? '>' : ' ', captured ? 'x' : ' ',
                          square_text(captured ? piece->origin : piece->square).text);
    int column = line.column + PLACE_WIDTH;

    paint_fill(line, STYLE(INK_TEXT, ground, PLAIN), ' ');
    paint_text(line.row, line.column, PLACE_WIDTH,
               chosen ? STYLE_CHOSEN : STYLE(captured ? INK_DIM : INK_BRIGHT, ground, BOLD),
               place.text);
    for (PieceType type = 0; type < TYPE_COUNT; ++type, column += type_width()) {
        paint_cell(line.row, column, ground, type, piece->can_be & TYPE_SET(type));
    }
    if (guess != HIDDEN) {
        paint_text(line.row, column + 1, line.column + line.width - column - 1,
                   STYLE(INK_ACCENT, ground, BOLD), phrase("%s?", type_short(guess)).text);
    }
    if (chosen) {
        overlay_cursor(line.row, line.column);
    }
}

static void paint_reasons(Area area, const NotedPiece *piece, const float *chances)
{
    Word origin = square_text(piece->origin);

    page_heading(&area, piece->square == NO_SQUARE
                            ? phrase(_("Captured. It started on %s."), origin.text).text
                            : phrase(_("It started on %s."), origin.text).text);
    if (piece->clue_count == 0) {
        paint_wrapped(&area, STYLE_TEXT, _("Can be anything."));
    }
    for (int i = piece->clue_count - 1; i >= 0; --i) {
        paint_wrapped(&area, STYLE_TEXT, clue_words(&piece->clues[i], true).text);
    }
    if (__builtin_popcount(piece->can_be) > 1) {
        paint_wrapped(&area, STYLE_DIM, likeliest_words(chances, piece->can_be).text);
    }
}

static void show(List *list, const Notebook *notebook, const NotedPiece *const *pieces,
                 const PlayerView *view)
{
    static const KeyHint keys[] = {
        {N_("Esc"), N_("back"), PRESS_ESCAPE}, {N_("Up/Down"), N_("reasons"), PRESS_DOWN}, {0}};
    Area area;

    if (!page_begin(_("Notebook: what each enemy piece can still be"), keys, &area)) {
        return;
    }
    area = page_column(area);
    if (type_names_are_wide()) {
        type_heads_paint(&area, area.column + PLACE_WIDTH, type_width(), TYPE_COUNT,
                         STYLE(INK_GOOD, INK_PAPER, PLAIN));
    }
    int end = list_scroll(list, area.height - REASON_ROWS);

    for (int i = list->top; i < end; ++i) {
        Area line = area_take(&area, 1);

        paint_row(line, pieces[i], view->guess[pieces[i]->origin], i == list->chosen);
        paint_button(line, (Key)(PRESS_ITEM + i));
    }
    if (list->count > 0) {
        const NotedPiece *piece = pieces[list->chosen];
        Odds odds;

        odds_estimate(&odds, notebook);
        paint_reasons(area, piece, odds.of[piece - notebook->pieces]);
    }
    terminal_show();
}

void notebook_page(const Notebook *notebook, const PlayerView *view, Square square)
{
    const NotedPiece *pieces[ARMY_SIZE];
    List list = {.count = sort_pieces(notebook, pieces)};
    Event event;

    for (int i = 0; i < list.count; ++i) {
        list.chosen = pieces[i]->square == square ? i : list.chosen;
    }
    do {
        show(&list, notebook, pieces, view);
        event = event_next();
        list_key(&list, event.key);
    } while (event.kind != EVENT_LEAVE && event.key != PRESS_ESCAPE && event.key != 'q' &&
             event.key != 't');
}

bool guess_page(const NotedPiece *noted, Square square, PieceType *guess)
{
    Phrase names[TYPE_COUNT];
    const char *items[TYPE_COUNT + 1];

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        bool ruled_out = noted != NULL && !(noted->can_be & TYPE_SET(type));

        names[type] = ruled_out ? phrase(_("(%s: ruled out)"), type_name(type))
                                : phrase("%s", type_name(type));
        items[type] = names[type].text;
    }
    items[HIDDEN] = _("No guess");

    int strongest = noted != NULL ? __builtin_ctz(noted->can_be) : GENERAL;
    /* From the cavalry down, the keys are initials. */
    List list = {TYPE_COUNT + 1, *guess != HIDDEN ? *guess : strongest, 0, "123456789abcesmf0"};
    int chosen = dialog_choose_from(
        _("Pin a guess"), phrase(_("What is the piece on %s?"), square_text(square).text).text,
        items, list);

    if (chosen != DIALOG_CANCELLED) {
        *guess = (PieceType)chosen;
    }
    return chosen != DIALOG_CANCELLED;
}
