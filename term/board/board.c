#include "term/board/board.h"

#include "term/board/tile.h"
#include "term/device/overlay.h"
#include "term/device/terminal.h"
#include "term/words/words.h"

#define ON_BOARD(emphasis) STYLE(INK_MARK, INK_CLEAR, emphasis)

/* Each has a character as well as a colour. Later ones win. */
typedef enum { MARK_NONE, MARK_TRAIL, MARK_HINT, MARK_TARGET, MARK_ATTACK } Mark;

static const struct {
    Ink ground;
    char sign;
} marks[] = {
    [MARK_TRAIL] = {INK_TRAIL, '+'},
    [MARK_HINT] = {INK_HINT, '!'},
    [MARK_TARGET] = {INK_TARGET, '*'},
    [MARK_ATTACK] = {INK_ATTACK, '*'},
};

void board_paint_river(const Layout *layout)
{
    Area river = layout->river;

    for (int y = 0; y < river.height; ++y) {
        for (int x = 0; x < river.width; ++x) {
            bool wave = look.colours == 0 || (x + 3 * y) % 5 < 2;

            paint_glyph(river.row + y, river.column + x, STYLE(INK_WAVE, INK_WATER, PLAIN),
                        wave ? '~' : ' ');
        }
    }
    for (uint8_t file = 0; file < FILE_COUNT; ++file) {
        Area cell = layout_cell(layout, SQUARE(file, RANK_COUNT / 2));
        Style style = STYLE(INK_PLANK, INK_BRIDGE, PLAIN);
        bool lines = look.glyphs == GLYPHS_ALL;

        if (is_bridge_end(SQUARE(file, RANK_COUNT / 2))) {
            paint_fill((Area){river.row, cell.column, river.height, cell.width}, style,
                       lines ? L'┃' : '|');
            paint_fill((Area){river.row, cell.column + 1, river.height, cell.width - 2}, style,
                       lines ? L'═' : '=');
        }
    }
}

static void paint_coordinates(const Layout *layout, const Frame *frame)
{
    Square cursor =
        frame->seat != NULL ? frame->seat->cursor[frame->view->history.now.viewer] : NO_SQUARE;

    for (uint8_t file = 0; file < FILE_COUNT; ++file) {
        Area cell = layout_cell(layout, SQUARE(file, 0));
        bool typed = frame->seat != NULL && frame->seat->typed_file == 'a' + file;
        bool under = cursor != NO_SQUARE && FILE_OF(cursor) == file;

        paint_glyph(layout->board.row - 1, cell.column + (cell.width - 1) / 2,
                    typed   ? STYLE_CHOSEN
                    : under ? STYLE_HEADING
                            : STYLE_DIM,
                    (uint32_t)('a' + file));
    }
    for (uint8_t rank = 0; rank < RANK_COUNT; ++rank) {
        Square square = SQUARE(0, rank);
        bool under = cursor != NO_SQUARE && RANK_OF(cursor) == rank;

        paint_glyph(tile_label_row(layout, layout_cell(layout, square), HALF_OF(square)),
                    layout->board.column - 2, under ? STYLE_HEADING : STYLE_DIM,
                    (uint32_t)('1' + rank));
    }
}

static bool is_part_of(Move move, Square square)
{
    return move.from != NO_SQUARE && (move.from == square || move.to == square);
}

static Mark mark_of(const Frame *frame, Square square)
{
    const Position *seen = &frame->view->history.now.seen;

    if (frame->motion != NULL) {
        return is_part_of(frame->motion->move, square) ? MARK_TRAIL : MARK_NONE;
    }
    if (frame->seat != NULL && targets_include(frame->seat->targets, square)) {
        return seen->board[square] == EMPTY ? MARK_TARGET : MARK_ATTACK;
    }
    if (is_part_of(frame->hint, square)) {
        return MARK_HINT;
    }
    return is_part_of(seen->last, square) ? MARK_TRAIL : MARK_NONE;
}

Ink board_ground(Square square)
{
    if (IS_HQ(square)) {
        return SIDE_INK(INK_RED_CAMP, HALF_OF(square));
    }
    return (FILE_OF(square) + RANK_OF(square)) % 2 ? INK_LIGHT_SQUARE : INK_DARK_SQUARE;
}

static Ink ground_of(const Frame *frame, Square square, Mark mark)
{
    if (square == frame_cursor(frame)) {
        return INK_CURSOR;
    }
    return mark != MARK_NONE ? marks[mark].ground : board_ground(square);
}

static void paint_pair(int row, Area area, Style style, const char *pair)
{
    paint_glyph(row, area.column, style, (uint32_t)pair[0]);
    paint_glyph(row, area.column + area.width - 1, style, (uint32_t)pair[1]);
}

/* A name that is too long to stand beside a piece takes two rows. */
static void paint_headquarters(const Layout *layout, Area area, int row, Side side, bool occupied)
{
    Style style = STYLE(SIDE_INK(INK_RED_BACK, side), INK_CLEAR, BOLD);
    Area room = {row, area.column + 1, 1, occupied ? layout->square_width / 2 : area.width};

    for (int y = 0; look.colours < 256 && y < area.height; ++y) {
        paint_pair(area.row + y, area, style, "||");
    }
    if (text_width(_("HQ")) > room.width) {
        room = (Area){row > area.row ? row - 1 : row, room.column, 2, text_width(_("HQ")) / 2};
    }
    paint_wrapped(&room, style, _("HQ"));
}

static Tile lone_tile_on(const Frame *frame, const Notes *notes, Square square)
{
    return (Tile){
        .piece = frame->view->history.now.seen.board[square],
        .guess = player_view_guess(frame->view, square),
        .lifted = frame->seat != NULL && frame->seat->held == square,
        .notes = notes_at(notes, square),
    };
}

static Tile tile_on(const Frame *frame, const Notes *notes, Square square)
{
    Tile tile = lone_tile_on(frame, notes, square);

    for (int file = FILE_OF(square) - 1; file <= FILE_OF(square) + 1; file += 2) {
        if (file >= 0 && file < FILE_COUNT) {
            Tile next = lone_tile_on(frame, notes, SQUARE(file, RANK_OF(square)));

            tile.crowded |= next.piece != EMPTY && tile_type(next) == tile_type(tile);
        }
    }
    return tile;
}

static void paint_ground(const Layout *layout, const Frame *frame, Square square)
{
    Piece piece = frame->view->history.now.seen.board[square];
    Area area = layout_square(layout, square);
    Mark mark = mark_of(frame, square);
    int row = tile_label_row(layout, area, piece != EMPTY ? SIDE_OF(piece) : HALF_OF(square));
    int middle = area.column + (area.width - 1) / 2;

    paint_fill(area, STYLE(INK_MARK, ground_of(frame, square, mark), PLAIN), ' ');
    if (IS_HQ(square)) {
        paint_headquarters(layout, area, row, HALF_OF(square), piece != EMPTY);
    }
    if (IS_HQ(square) && middle <= area.column + text_width(_("HQ"))) {
        middle = area.column + text_width(_("HQ")) + 2;
    }
    if (mark != MARK_NONE && piece == EMPTY) {
        paint_glyph(row, middle, ON_BOARD(BOLD), (uint32_t)marks[mark].sign);
    } else if (mark != MARK_NONE) {
        const char signs[] = {marks[mark].sign, marks[mark].sign};

        paint_pair(row > area.row ? row - 1 : row + 1, area, ON_BOARD(BOLD), signs);
    } else if (look.colours < 256) {
        paint_glyph(row, middle, ON_BOARD(PLAIN), '.');
    }
}

/* The terminal's own cursor goes with the board's, for magnifiers and Braille displays. */
static void paint_brackets(const Layout *layout, const Frame *frame, Square square, Tile tile)
{
    Area area = layout_square(layout, square);
    int row = tile.piece != EMPTY ? tile_bracket_row(layout, area, tile)
                                  : tile_label_row(layout, area, HALF_OF(square));

    if (square == frame_cursor(frame)) {
        paint_pair(row, area, STYLE(INK_MARK, INK_CURSOR, BOLD | REVERSED), "[]");
        /* The terminal reverses this one itself. */
        paint_glyph(row, area.column, STYLE(INK_MARK, INK_CURSOR, BOLD), '[');
        overlay_cursor(row != NO_ROW ? row : area.row, area.column);
    } else if (tile.lifted) {
        paint_pair(row, area, ON_BOARD(BOLD), "<>");
    }
}

static int between(int start, int end, int frame)
{
    return start + (end - start) * (frame + 1) / GLIDE_FRAMES;
}

static void paint_glide(const Layout *layout, const Frame *frame, const Notes *notes)
{
    Motion motion = *frame->motion;
    Area from = layout_square(layout, motion.move.from);
    Area to = layout_square(layout, motion.move.to);
    int centre = between(from.column + from.width / 2, to.column + to.width / 2, motion.frame);
    Area at = {between(from.row, to.row, motion.frame), centre - layout->square_width / 2,
               layout->square_height, layout->square_width};

    if (motion.move.outcome != NO_BATTLE) {
        tile_paint(layout, to, tile_on(frame, notes, motion.move.to));
    }
    tile_paint(layout, at, tile_on(frame, notes, motion.move.from));
}

static void paint_sparks(Area area, int frame, int sparseness)
{
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            int phase = x * 3 + y * 5 + frame;

            if (phase % sparseness == 0) {
                paint_glyph(area.row + y, area.column + x,
                            STYLE(INK_MARK, phase % 4 ? INK_ATTACK : INK_CURSOR, BOLD | REVERSED),
                            (uint32_t) "*\\*/"[(x + y) % 4]);
            }
        }
    }
}

/* The two take turns on top, in a shower of sparks which dies away to leave the survivor. */
static void paint_battle(const Layout *layout, const Frame *frame, const Notes *notes)
{
    Motion motion = *frame->motion;
    Area area = layout_square(layout, motion.move.to);
    bool clashing = motion_part(motion) == MOTION_CLASH;
    bool attacker_shows = clashing ? motion.frame % 2 : motion.move.outcome == OUTCOME_WON;

    if (clashing) {
        paint_sparks((Area){area.row, area.column - 1, area.height, area.width + 2}, motion.frame,
                     1);
    } else {
        paint_sparks(area, motion.frame, 2 << (motion.frame - GLIDE_FRAMES - CLASH_FRAMES));
    }
    if (clashing || motion.move.outcome != OUTCOME_BOTH) {
        tile_paint(layout, area,
                   tile_on(frame, notes, attacker_shows ? motion.move.from : motion.move.to));
    }
}

void board_paint(const Layout *layout, const Frame *frame, const Notes *notes)
{
    board_paint_river(layout);
    paint_coordinates(layout, frame);
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (!is_square(square)) {
            continue;
        }
        Tile tile = tile_on(frame, notes, square);

        paint_ground(layout, frame, square);
        if (tile.piece != EMPTY &&
            (frame->motion == NULL || !is_part_of(frame->motion->move, square))) {
            tile_paint(layout, layout_square(layout, square), tile);
        }
        paint_brackets(layout, frame, square, tile);
    }
    if (frame->motion != NULL && motion_part(*frame->motion) == MOTION_GLIDE) {
        paint_glide(layout, frame, notes);
    } else if (frame->motion != NULL) {
        paint_battle(layout, frame, notes);
    }
}
