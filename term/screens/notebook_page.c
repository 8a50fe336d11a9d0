#include "term/screens/notebook_page.h"

#include "record/notation.h"
#include "term/device/terminal.h"
#include "term/widgets/dialog.h"
#include "term/widgets/events.h"
#include "term/widgets/list.h"
#include "term/widgets/page.h"
#include "term/words/words.h"

enum { PLACE_WIDTH = 6, TYPE_WIDTH = 4, REASON_ROWS = 6 };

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
    for (PieceType type = 0; type < TYPE_COUNT; ++type, column += TYPE_WIDTH) {
        if (piece->can_be & TYPE_SET(type)) {
            paint_text(line.row, column, TYPE_WIDTH,
                       STYLE(type % 2 ? INK_TEXT : INK_GOOD, ground, PLAIN), type_short(type));
        } else {
            paint_glyph(line.row, column + 1, STYLE(INK_DIM, ground, PLAIN), '.');
        }
    }
    if (guess != HIDDEN) {
        paint_text(line.row, column + 1, TYPE_WIDTH + 1, STYLE(INK_ACCENT, ground, BOLD),
                   phrase("%s?", type_short(guess)).text);
    }
}

static void paint_reasons(Area area, const NotedPiece *piece)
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
}

static void show(List *list, const NotedPiece *const *pieces, const PlayerView *view)
{
    static const KeyHint keys[] = {
        {N_("Esc"), N_("back"), PRESS_ESCAPE}, {N_("Up/Down"), N_("reasons"), PRESS_DOWN}, {0}};
    Area area;

    if (!page_begin(_("Notebook: what each enemy piece can still be"), keys, &area)) {
        return;
    }
    area = page_column(area);
    int end = list_scroll(list, area.height - REASON_ROWS);

    for (int i = list->top; i < end; ++i) {
        Area line = area_take(&area, 1);

        paint_row(line, pieces[i], view->guess[pieces[i]->origin], i == list->chosen);
        paint_button(line, (Key)(PRESS_ITEM + i));
    }
    if (list->count > 0) {
        paint_reasons(area, pieces[list->chosen]);
    }
    terminal_show();
}

void notebook_page(const Notebook *notebook, const PlayerView *view, Square square)
{
    const NotedPiece *pieces[ARMY_SIZE];
    List list = {sort_pieces(notebook, pieces), 0, 0};
    Event event;

    for (int i = 0; i < list.count; ++i) {
        list.chosen = pieces[i]->square == square ? i : list.chosen;
    }
    do {
        show(&list, pieces, view);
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

    int likeliest = noted != NULL ? __builtin_ctz(noted->can_be) : GENERAL;
    int chosen = dialog_choose(_("Pin a guess"),
                               phrase(_("What is the piece on %s?"), square_text(square).text).text,
                               items, TYPE_COUNT + 1, *guess != HIDDEN ? *guess : likeliest);

    if (chosen != DIALOG_CANCELLED) {
        *guess = (PieceType)chosen;
    }
    return chosen != DIALOG_CANCELLED;
}
