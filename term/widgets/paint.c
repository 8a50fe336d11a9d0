#include "term/widgets/paint.h"

#include "base/utf8.h"
#include "term/device/overlay.h"
#include "term/device/terminal.h"

#include <curses.h>
#include <string.h>
#include <wchar.h>

static const struct {
    uint8_t of_256;
    uint8_t of_8;
} palette[INK_COUNT] = {
    [INK_PAPER] = {234, COLOR_BLACK},        [INK_TEXT] = {252, COLOR_WHITE},
    [INK_DIM] = {245, COLOR_CYAN},           [INK_BRIGHT] = {231, COLOR_WHITE},
    [INK_ACCENT] = {221, COLOR_YELLOW},      [INK_WARNING] = {215, COLOR_YELLOW},
    [INK_GOOD] = {114, COLOR_GREEN},         [INK_BAR] = {237, COLOR_BLACK},
    [INK_RED_TEXT] = {210, COLOR_RED},       [INK_BLUE_TEXT] = {111, COLOR_CYAN},
    [INK_RED_FACE] = {124, COLOR_RED},       [INK_BLUE_FACE] = {25, COLOR_BLUE},
    [INK_RED_BACK] = {88, COLOR_RED},        [INK_BLUE_BACK] = {24, COLOR_BLUE},
    [INK_RED_VICTOR] = {52, COLOR_RED},      [INK_BLUE_VICTOR] = {17, COLOR_BLUE},
    [INK_RED_CAMP] = {217, COLOR_WHITE},     [INK_BLUE_CAMP] = {153, COLOR_WHITE},
    [INK_LIGHT_SQUARE] = {223, COLOR_WHITE}, [INK_DARK_SQUARE] = {180, COLOR_WHITE},
    [INK_MARK] = {16, COLOR_BLACK},          [INK_WATER] = {74, COLOR_CYAN},
    [INK_WAVE] = {195, COLOR_BLUE},          [INK_BRIDGE] = {137, COLOR_WHITE},
    [INK_PLANK] = {94, COLOR_BLACK},         [INK_CURSOR] = {227, COLOR_YELLOW},
    [INK_TARGET] = {114, COLOR_GREEN},       [INK_ATTACK] = {209, COLOR_GREEN},
    [INK_TRAIL] = {186, COLOR_CYAN},         [INK_HINT] = {177, COLOR_MAGENTA},
    [INK_BBC] = {16, COLOR_BLACK},           [INK_BBC + 1] = {196, COLOR_RED},
    [INK_BBC + 2] = {46, COLOR_GREEN},       [INK_BBC + 3] = {226, COLOR_YELLOW},
    [INK_BBC + 4] = {21, COLOR_BLUE},        [INK_BBC + 5] = {201, COLOR_MAGENTA},
    [INK_BBC + 6] = {51, COLOR_CYAN},        [INK_BBC + 7] = {231, COLOR_WHITE},
};

enum { MOST_BUTTONS = 96 };

static struct {
    Area area;
    Key key;
} buttons[MOST_BUTTONS];
static int button_count;
static bool has_wide_glyphs; /* in this frame, so far */

static int colour_of(Ink ink)
{
    return look.colours == 256 ? palette[ink].of_256 : palette[ink].of_8;
}

typedef struct {
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
} Cell;

static Cell cell_at(int row, int column)
{
    Cell cell = {{0}, 0, 0};
    cchar_t packed;

    if (mvin_wch(row, column, &packed) != ERR) {
        getcchar(&packed, cell.characters, &cell.attributes, &cell.pair, NULL);
    }
    return cell;
}

static int ground_at(int row, int column)
{
    short ink = 0;
    short ground = 0;

    pair_content(cell_at(row, column).pair, &ink, &ground);
    return ground;
}

/* Blanks a wide character that would be cut in two just before `column`. Curses
 * would keep the other half, and the rest of the row would shift. */
static void mend_cut(int row, int column)
{
    int start = column;

    while (start > 0 && wcwidth(cell_at(row, start - 1).characters[0]) == 2) {
        --start;
    }
    if ((column - start) % 2 == 1) {
        Cell cut = cell_at(row, column - 1);

        attr_set(cut.attributes, cut.pair, NULL);
        mvaddstr(row, column - 1, "  ");
    }
}

/* With eight colours, bold means bright: it turns black to grey, and makes red legible. */
static bool is_bold(Style style)
{
    if (look.colours == 8 && (style.ink == INK_MARK || style.ink == INK_RED_TEXT)) {
        return style.ink == INK_RED_TEXT;
    }
    return style.emphasis & BOLD;
}

/* Both colours are always set, so the terminal's own theme never shows through. */
static void set_style(Style style, int row, int column)
{
    attr_t attributes = is_bold(style) ? A_BOLD : A_NORMAL;
    int pair = 0;

    if (look.colours > 0) {
        int ground = style.ground == INK_CLEAR ? ground_at(row, column) : colour_of(style.ground);

        pair = style.emphasis & NEGATIVE ? alloc_pair(ground, colour_of(style.ink))
                                         : alloc_pair(colour_of(style.ink), ground);
    } else if (style.emphasis & REVERSED) {
        attributes |= A_REVERSE;
    }
    attr_set(attributes, (short)pair, NULL);
}

static uint32_t printable(uint32_t glyph)
{
    bool beyond_ascii = glyph > '~';

    return glyph < ' ' || wcwidth((wchar_t)glyph) < 0 ||
                   (beyond_ascii && look.glyphs == GLYPHS_ASCII)
               ? '?'
               : glyph;
}

static int glyph_width(uint32_t glyph)
{
    return wcwidth((wchar_t)printable(glyph));
}

void paint_glyph(int row, int column, Style style, uint32_t glyph)
{
    wchar_t character = (wchar_t)printable(glyph);
    int width = glyph_width(glyph);

    if (width > 0 && row >= 0 && row < LINES && column >= 0 && column + width <= COLS) {
        if (has_wide_glyphs) {
            mend_cut(row, column);
            mend_cut(row, column + width);
        }
        has_wide_glyphs = has_wide_glyphs || width == 2;
        set_style(style, row, column);
        mvaddnwstr(row, column, &character, 1);
    }
}

void paint_fill(Area area, Style style, uint32_t glyph)
{
    for (int row = area.row; row < area.row + area.height; ++row) {
        for (int column = area.column; column < area.column + area.width; ++column) {
            paint_glyph(row, column, style, glyph);
        }
    }
}

Area paint_begin(void)
{
    button_count = 0;
    has_wide_glyphs = false;
    set_style(STYLE_TEXT, 0, 0);
    for (int row = 0; row < LINES; ++row) {
        mvhline(row, 0, ' ' | (chtype)getattrs(stdscr), COLS);
    }
    return (Area){0, 0, LINES, COLS};
}

/* Reads one character, and moves on past it. */
static uint32_t next_glyph(const char **text)
{
    uint32_t glyph = 0;
    size_t length = utf8_decode(*text, strnlen(*text, UTF8_LONGEST), &glyph);

    *text += length > 0 ? length : 1;
    return length > 0 ? glyph : '?';
}

static int paint_span(int row, int column, int room, Style style, const char *text, const char *end)
{
    int used = 0;

    while (text < end) {
        uint32_t glyph = next_glyph(&text);

        if (used + glyph_width(glyph) > room) {
            break;
        }
        paint_glyph(row, column + used, style, glyph);
        used += glyph_width(glyph);
    }
    return used;
}

int paint_text(int row, int column, int room, Style style, const char *text)
{
    return paint_span(row, column, room, style, text, text + strlen(text));
}

void paint_centred(int row, int column, int room, Style style, const char *text)
{
    int spare = room - text_width(text);

    paint_text(row, column + (spare > 0 ? spare / 2 : 0), room, style, text);
}

void paint_symbol(int row, int column, Style style, const char *symbol)
{
    uint32_t glyph = printable(next_glyph(&symbol));

    if (glyph <= '~') {
        paint_glyph(row, column + 1, style, glyph);
    } else {
        paint_fill((Area){row, column, 1, 2}, style, ' ');
        overlay_symbol(row, column, glyph);
    }
}

void paint_downward(int row, int column, Style style, const char *text)
{
    while (*text != '\0') {
        uint32_t glyph = next_glyph(&text);

        /* The mark of a long vowel turns with the line. */
        paint_glyph(row++, column, style, glyph == L'ー' ? L'｜' : glyph);
    }
}

int text_width(const char *text)
{
    int width = 0;

    while (*text != '\0') {
        width += glyph_width(next_glyph(&text));
    }
    return width;
}

static bool is_katakana(uint32_t glyph)
{
    return glyph >= L'ァ' && glyph <= L'ー' && glyph != L'・';
}

/* Japanese may break between any two characters, but not within a word in katakana, and no line
 * starts with one of these. */
static bool may_break(uint32_t before, uint32_t glyph)
{
    return glyph_width(glyph) == 2 && !(is_katakana(before) && is_katakana(glyph)) &&
           wcschr(L"、。）」ー・：！？～ゃゅょっュ", (wchar_t)glyph) == NULL;
}

/* Where the first line of the text ends. Words that are set off by spaces or commas are kept whole.
 */
static const char *line_end(const char *text, int width)
{
    const char *at_space = NULL;
    const char *at_glyph = NULL;
    const char *at = text;
    int used = 0;
    int since_space = 0;
    uint32_t before = 0;

    while (*at != '\0' && *at != '\n') {
        const char *here = at;
        uint32_t glyph = next_glyph(&at);

        if (glyph == ' ' || before == L'、') {
            at_space = here;
            since_space = 0;
        } else if (here > text && may_break(before, glyph)) {
            at_glyph = here;
        }
        before = glyph;
        used += glyph_width(glyph);
        since_space += glyph_width(glyph);
        if (used > width && here > text) {
            enum { LONGEST_WORD = 10 };

            if (at_space != NULL && (at_glyph == NULL || since_space <= LONGEST_WORD)) {
                return at_space;
            }
            return at_glyph != NULL ? at_glyph : here;
        }
    }
    return at;
}

static const char *next_line(const char *end)
{
    return *end == '\n' || *end == ' ' ? end + 1 : end;
}

void paint_wrapped(Area *area, Style style, const char *text)
{
    while (*text != '\0' && area->height > 0) {
        const char *end = line_end(text, area->width);

        paint_span(area_take(area, 1).row, area->column, area->width, style, text, end);
        text = next_line(end);
    }
}

int wrapped_height(const char *text, int width)
{
    int height = 0;

    for (; *text != '\0'; text = next_line(line_end(text, width))) {
        ++height;
    }
    return height;
}

Area area_take(Area *area, int rows)
{
    Area taken = *area;

    taken.height = rows < area->height ? rows : area->height;
    area->row += taken.height;
    area->height -= taken.height;
    return taken;
}

bool area_holds(Area area, int row, int column)
{
    return row >= area.row && row < area.row + area.height && column >= area.column &&
           column < area.column + area.width;
}

void paint_button(Area area, Key key)
{
    if (button_count < MOST_BUTTONS) {
        buttons[button_count].area = area;
        buttons[button_count++].key = key;
    }
}

Key paint_button_at(int row, int column)
{
    for (int i = 0; i < button_count; ++i) {
        if (area_holds(buttons[i].area, row, column)) {
            return buttons[i].key;
        }
    }
    return PRESS_NOTHING;
}
