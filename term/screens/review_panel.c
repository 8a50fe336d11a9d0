#include "term/screens/review_panel.h"

#include "record/notation.h"
#include "term/board/move_list.h"
#include "term/board/panel.h"
#include "term/widgets/graph.h"
#include "term/words/review_words.h"
#include "term/words/words.h"

static int plies_shown(const ReviewPanel *panel)
{
    return panel->replay->view.history.plies;
}

/* The graph has the start in its first column, and the end in its last. */
static int column_of(const ReviewPanel *panel, int width, int moves)
{
    int plies = panel->replay->status->plies;

    return plies == 0 ? 0 : (moves * (width - 1) + plies / 2) / plies;
}

static int moves_at(const ReviewPanel *panel, int width, int column)
{
    return (column * panel->replay->status->plies + (width - 1) / 2) / (width - 1);
}

static void paint_graph(Area *area, const ReviewPanel *panel)
{
    Points chance = review_chance(panel->review, plies_shown(panel));
    Phrase heading = phrase(_("%s's chances"), side_name(panel->side));
    int present = column_of(panel, area->width, plies_shown(panel));

    if (chance != CHANCE_UNKNOWN) {
        phrase_add(&heading, " %d%%", chance);
    }
    page_heading(area, heading.text);

    Area graph = area_take(area, area->height / 3 | 1);

    for (int x = 0; x < graph.width; ++x) {
        Area column = {graph.row, graph.column + x, graph.height, 1};
        int moves = x == present ? plies_shown(panel) : moves_at(panel, graph.width, x);

        graph_paint_column(column, review_chance(panel->review, moves),
                           x == present ? INK_ACCENT : SIDE_INK(INK_RED_TEXT, panel->side),
                           INK_BAR);
        paint_button(column, (Key)(PRESS_ITEM + moves));
    }
}

static void paint_axis(Area line, const ReviewPanel *panel, const TurningPoint *points, int count)
{
    int free_from = 0;

    /* Neighbours step aside for each other, so that none is hidden. */
    for (int i = 0; i < count; ++i) {
        int x = column_of(panel, line.width, points[i].move);

        x = x < free_from ? free_from : x;
        x = x > line.width - count + i ? line.width - count + i : x;
        paint_glyph(line.row, line.column + x, STYLE_DIM, (uint32_t)('1' + i));
        free_from = x + 1;
    }
    paint_glyph(line.row, line.column + column_of(panel, line.width, plies_shown(panel)),
                STYLE_HEADING, '^');
}

static void paint_progress(Area area, int progress)
{
    page_heading(&area, phrase(_("Analysing %d%%"), progress).text);
    paint_fill((Area){area.row, area.column, 1, area.width}, STYLE(INK_DIM, INK_BAR, PLAIN), '.');
    paint_fill((Area){area.row, area.column, 1, area.width * progress / 100},
               STYLE(INK_ACCENT, INK_ACCENT, PLAIN), '#');
}

static void paint_turning_points(Area area, const ReviewPanel *panel, const TurningPoint *points,
                                 int count)
{
    page_heading(&area, _("Turning points"));
    for (int i = 0; i < count; ++i) {
        TurningPoint point = points[i];
        Area line = area_take(&area, 1);
        Move move = session_move(panel->replay->session, (uint16_t)(point.move - 1));
        Phrase text =
            phrase("%s %+d%% %s", phrase(_("move %d"), point.move).text, point.after - point.before,
                   cause_words(review_judgement(panel->review, point.move), move));

        paint_glyph(line.row, line.column, STYLE_HEADING, (uint32_t)('1' + i));
        paint_text(line.row, line.column + 2, line.width - 2,
                   point.move == plies_shown(panel) ? STYLE_STRONG : STYLE_TEXT, text.text);
        paint_button(line, (Key)(PRESS_ITEM + point.move));
    }
}

static const char *mark_of(const void *review, int move)
{
    const Judgement *judgement = review_judgement(review, move);

    return judgement != NULL ? grade_mark(judgement->grade) : "";
}

static void paint_game(Area area, const ReviewPanel *panel)
{
    int progress = review_progress(panel->review);
    TurningPoint points[MOST_TURNING_POINTS];
    int count = review_turning_points(panel->review, points);

    paint_graph(&area, panel);
    paint_axis(area_take(&area, 1), panel, points, count);

    Area middle = area_take(&area, 1 + MOST_TURNING_POINTS);

    if (progress < 100) {
        paint_progress(middle, progress);
    } else {
        paint_turning_points(middle, panel, points, count);
    }
    move_list_paint(area, &panel->replay->view.history, mark_of, panel->review);
}

static void paint_opinion(Area area, const float *chances, TypeSet can_be)
{
    enum { LONGEST_BAR = 10, BAR_COLUMN = 14 };

    page_heading(&area, _("The computer thought"));
    while (area.height > 0 && can_be != 0) {
        PieceType type = odds_likeliest(chances, can_be);
        Area line = area_take(&area, 1);
        int bar = (percent(chances[type]) * LONGEST_BAR + 50) / 100;

        paint_text(line.row, line.column, line.width, STYLE_TEXT,
                   chance_words(type, chances[type]).text);
        paint_fill((Area){line.row, line.column + BAR_COLUMN, 1, bar}, STYLE_DIM, '#');
        can_be &= (TypeSet)~TYPE_SET(type);
    }
}

/* What the piece's enemy made of it. Returns the chance that the computer gave to the truth, or a
 * negative number if that side's view cannot be had. */
static float paint_beliefs(Area area, const ReviewPanel *panel, Piece truth)
{
    enum { OPINION_ROWS = 4 };
    const Session *session = panel->replay->session;
    Side observer = OPPONENT(SIDE_OF(truth));
    uint16_t ply = (uint16_t)plies_shown(panel);
    float chances[TYPE_COUNT];
    Notebook notebook;
    PlayerView view;

    session_view(session, observer, ply, &view);
    if (!history_knows_own_army(&view.history) || view.history.start.seen.phase != PHASE_PLAY) {
        return -1;
    }
    notebook_read(&notebook, &view.history);
    judge_piece(&view.history, ply, panel->seed, panel->square, chances);

    NotedPiece noted = *notebook_at(&notebook, panel->square);
    Area known = area_take(&area, area.height - OPINION_ROWS);

    /* A clue speaks of "your" pieces. */
    noted.clue_count = observer == panel->side ? noted.clue_count : 0;
    page_heading(&known, phrase(_("%s could know"), side_name(observer)).text);
    panel_paint_notes(&known, (PieceNotes){&noted, NULL});
    paint_opinion(area, chances, noted.can_be);
    return TYPE_OF(truth) != HIDDEN ? chances[TYPE_OF(truth)] : -1;
}

static void paint_piece(Area area, const ReviewPanel *panel)
{
    enum { MOST_ROWS = 18, TRUTH_ROWS = 3 };
    Word square = square_text(panel->square);
    PlayerView all;

    session_view(panel->replay->session, VIEWER_ALL, (uint16_t)plies_shown(panel), &all);

    Piece truth = all.history.now.seen.board[panel->square];

    if (truth == EMPTY) {
        page_heading(&area, square.text);
        paint_wrapped(&area, STYLE_TEXT, _("Put the cursor on any piece."));
        return;
    }
    area = area_take(&area, MOST_ROWS);

    float foreseen = paint_beliefs(area_take(&area, area.height - TRUTH_ROWS), panel, truth);

    page_heading(&area, phrase(_("%s really was"), square.text).text);
    paint_wrapped(&area, STYLE_SIDE(SIDE_OF(truth)),
                  TYPE_OF(truth) == HIDDEN ? _("Never revealed.") : type_name(TYPE_OF(truth)));
    if (foreseen >= 0) {
        paint_wrapped(&area, STYLE_DIM, phrase(_("It gave that %d%%."), percent(foreseen)).text);
    }
}

void review_panel_paint(Area area, const void *context)
{
    const ReviewPanel *panel = context;

    if (panel->square != NO_SQUARE) {
        paint_piece(area, panel);
    } else {
        paint_game(area, panel);
    }
}
