/* Compiles a file of art into C, for gcc and cc65 alike. */
#include "screen/gfx.h"
#include "tools/art/encode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHELL_HEIGHT = 22, LOGO_SCALE = 3, LOGO_TILE = WINDOW_SIZE / LOGO_SCALE };

typedef struct {
    int left;
    int top;
    int width;
    int height;
} Box;

static Sheet sheet;

/* Holds art to what the drawing code takes for granted. */
static void require(const Picture *picture, Box box, bool set, const char *reason)
{
    for (int y = box.top; y < box.top + box.height; ++y) {
        for (int x = box.left; x < box.left + box.width; ++x) {
            if (picture->pixels[y][x] != set) {
                sheet_fail(&sheet, picture->row_lines[y], "column %d of [%s] must be '%c' here, %s",
                           x + 1, picture->name, set ? '#' : '.', reason);
            }
        }
    }
}

static void require_within(const Picture *picture, Box box)
{
    static const char reason[] = "or a hand-over would leave it showing";
    int right = box.left + box.width;
    int bottom = box.top + box.height;

    require(picture, (Box){0, 0, WINDOW_SIZE, box.top}, false, reason);
    require(picture, (Box){0, 0, box.left, WINDOW_SIZE}, false, reason);
    require(picture, (Box){right, 0, WINDOW_SIZE - right, WINDOW_SIZE}, false, reason);
    require(picture, (Box){0, bottom, WINDOW_SIZE, WINDOW_SIZE - bottom}, false, reason);
}

static void compile_shells(const char *path)
{
    sheet_expect(&sheet, "shell", WINDOW_SIZE, SHELL_HEIGHT);
    const Picture *inlay = sheet_expect(&sheet, "inlay", WINDOW_SIZE, SHELL_HEIGHT);

    sheet_read(&sheet, path);
    require(inlay, (Box){FACE_LEFT, FACE_TOP - 1, FACE_SIZE, FACE_SIZE}, true,
            "behind the piece's face");
    for (int i = 0; i < sheet.count; ++i) {
        for (int x = 0; x < WINDOW_SIZE; x += WINDOW_SIZE - 1) {
            require(&sheet.pictures[i], (Box){x, 0, 1, SHELL_HEIGHT}, false,
                    "or a gliding piece would leave a trail");
        }
        encode_sprite(&sheet.pictures[i]);
    }
}

static void compile_board(const char *path)
{
    static const char *const others[] = {"headquarters", "river", "ripples",
                                         "bridge",       "spark", "blast"};
    static const Box faces = {FACE_LEFT, FACE_FLIPPED_TOP, FACE_SIZE,
                              FACE_TOP - FACE_FLIPPED_TOP + FACE_SIZE};
    const Picture *square = sheet_expect(&sheet, "square", WINDOW_SIZE, WINDOW_SIZE);
    const Picture *cursor = sheet_expect(&sheet, "cursor", WINDOW_SIZE, WINDOW_SIZE);

    for (size_t i = 0; i < sizeof others / sizeof others[0]; ++i) {
        sheet_expect(&sheet, others[i], WINDOW_SIZE, WINDOW_SIZE);
    }
    sheet_read(&sheet, path);
    require(square, faces, false, "where faces come and go");
    require(cursor, faces, false, "where faces come and go");
    for (int i = 0; i < sheet.count; ++i) {
        encode_sprite(&sheet.pictures[i]);
    }
}

static void compile_icons(const char *path)
{
    /* clang-format off */
    static const char *const names[FACE_COUNT] = {
        "general", "lieutenant-general", "major-general", "plane", "tank", "colonel",
        "lieutenant-colonel", "major", "captain", "first-lieutenant", "second-lieutenant",
        "cavalry", "engineer", "spy", "mine", "flag", [FACE_BLANK] = "", [FACE_TARGET] = "target"};
    /* clang-format on */
    Picture *blank = &sheet.pictures[FACE_BLANK];

    for (int face = 0; face < FACE_COUNT; ++face) {
        sheet_expect(&sheet, names[face], FACE_SIZE, FACE_SIZE);
    }
    /* No file can name this one: a hole in it would leave part of a hidden icon showing. */
    blank->optional = true;
    memset(blank->pixels, true, sizeof blank->pixels);
    sheet_read(&sheet, path);

    puts("const uint8_t art_faces[] = {");
    for (int face = 0; face < FACE_COUNT; ++face) {
        const Picture *picture = &sheet.pictures[face];

        for (const Picture *other = sheet.pictures; other < picture; ++other) {
            if (memcmp(other->pixels, picture->pixels, sizeof picture->pixels) == 0) {
                sheet_fail(&sheet, picture->line, "[%s] looks the same as [%s]", picture->name,
                           other->name);
            }
        }
        encode_columns(picture, FACE_ORIGIN - FACE_LEFT, FACE_COLUMNS, 0, FACE_SIZE);
    }
    puts("};");
}

static void compile_font(const char *path)
{
    for (int character = FONT_FIRST; character <= FONT_LAST; ++character) {
        const char name[] = {(char)(character == ' ' ? '\0' : character), '\0'};

        sheet_expect(&sheet, name, GLYPH_WIDTH, GLYPH_ROWS)->optional = true;
    }
    sheet_read(&sheet, path);
    puts("const uint8_t art_font[] = {");
    for (int i = 0; i < sheet.count; ++i) {
        encode_columns(&sheet.pictures[i], 0, 1, 0, GLYPH_ROWS);
    }
    puts("};");
}

static void compile_scenery(const char *path)
{
    static const char *const names[] = {"tile",   "trail",    "keep", "waves",  "deck",
                                        "rails",  "brackets", "aim",  "fallen", "edge",
                                        "sabres", "cloud",    "flare"};
    /* A hand-over wipes these with the inlay. */
    const Picture *plate = sheet_expect(&sheet, "plate", WINDOW_SIZE, WINDOW_SIZE);
    const Picture *moved = sheet_expect(&sheet, "moved", WINDOW_SIZE, WINDOW_SIZE);

    for (size_t i = 0; i < sizeof names / sizeof names[0]; ++i) {
        sheet_expect(&sheet, names[i], WINDOW_SIZE, WINDOW_SIZE);
    }
    sheet_read(&sheet, path);
    require_within(plate, (Box){4, 6, 16, 15});
    require_within(moved, (Box){8, 4, 8, 3});
    for (int i = 0; i < sheet.count; ++i) {
        encode_sprite(&sheet.pictures[i]);
    }
}

static void print_columns(const Picture *letter)
{
    printf("   ");
    for (int x = 0; x < letter->width; ++x) {
        unsigned column = 0;

        for (int y = 0; y < LETTER_ROWS; ++y) {
            column = column << 1 | letter->pixels[y][x];
        }
        if (column == 0) {
            sheet_fail(&sheet, letter->line, "column %d of [%s] is blank, and would end the letter",
                       x + 1, letter->name);
        }
        printf(" 0x%02X,", column);
    }
    puts(letter->width % 2 ? " 0," : "");
}

static void compile_letters(const char *path)
{
    int start = 0;

    for (int character = FONT_FIRST; character <= LETTER_LAST; ++character) {
        const char name[] = {(char)(character == ' ' ? '\0' : character), '\0'};

        sheet_expect(&sheet, name, ANY_WIDTH, LETTER_ROWS)->optional = true;
    }
    sheet_read(&sheet, path);
    printf("const uint8_t art_letter_starts[] = {0");
    for (int i = 0; i < sheet.count; ++i) {
        start += (sheet.pictures[i].width + 1) / 2;
        if (start > UINT8_MAX) {
            sheet_fail(&sheet, sheet.pictures[i].line, "the letters have over %d columns in all",
                       2 * UINT8_MAX);
        }
        printf(", %d", start);
    }
    puts("};\nconst uint8_t art_letters[] = {");
    for (int i = 0; i < sheet.count; ++i) {
        print_columns(&sheet.pictures[i]);
    }
    puts("};");
}

static void compile_logo(const char *path)
{
    const Picture *logo =
        sheet_expect(&sheet, "logo", LOGO_ACROSS * LOGO_TILE, LOGO_DOWN * LOGO_TILE);

    sheet_read(&sheet, path);
    for (int i = 0; i < LOGO_ACROSS * LOGO_DOWN; ++i) {
        Picture tile = {.width = WINDOW_SIZE, .height = WINDOW_SIZE};
        int left = i % LOGO_ACROSS * LOGO_TILE;
        int top = i / LOGO_ACROSS * LOGO_TILE;

        snprintf(tile.name, sizeof tile.name, "logo_%d", i);
        for (int y = 0; y < WINDOW_SIZE; ++y) {
            for (int x = 0; x < WINDOW_SIZE; ++x) {
                tile.pixels[y][x] = logo->pixels[top + y / LOGO_SCALE][left + x / LOGO_SCALE];
            }
        }
        printf("static ");
        encode_sprite(&tile);
    }
    puts("const uint8_t *const art_logo[] = {");
    for (int i = 0; i < LOGO_ACROSS * LOGO_DOWN; ++i) {
        printf("    art_logo_%d,\n", i);
    }
    puts("};");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*compile)(const char *path);
    } kinds[] = {{"shells", compile_shells},  {"board", compile_board},
                 {"icons", compile_icons},    {"font", compile_font},
                 {"logo", compile_logo},      {"scenery", compile_scenery},
                 {"letters", compile_letters}};

    for (size_t i = 0; argc == 3 && i < sizeof kinds / sizeof kinds[0]; ++i) {
        if (strcmp(argv[1], kinds[i].name) == 0) {
            printf("/* Generated from sprites/%s.txt. */\n#include \"screen/art.h\"\n", argv[1]);
            kinds[i].compile(argv[2]);
            return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("Usage: compile-art shells|board|icons|font|logo|scenery|letters FILE > OUT.c\n", stderr);
    return 2;
}
