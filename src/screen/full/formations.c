/* The page on which a player names a formation and keeps it on the disc, or takes one up. It shows
 * only their names. */
#include "screen/full/pages.h"

#include "core/setup.h"
#include "screen/full/screen.h"
#include "screen/machine.h"

#include <string.h>

enum { ROW_PITCH = 14, PROMPT_Y = 170, SMALL_LETTER = 0x20 };

typedef uint8_t Stage;
enum { STAGE_LIST, STAGE_NUMBER, STAGE_NAME };

/* The page draws no sprite, so on the disc this lies over their buffers. */
Formations formations[1];

static Stage stage;
/* The one that the player has chosen. */
static NamedFormation *chosen;
static uint8_t length;
static char name[FORMATION_NAME_SIZE];

static void prompt(const char *text)
{
    full_page_at(PAGE_LEFT, PROMPT_Y);
    gfx_text(text);
}

static bool is_name_character(Input key)
{
    Input letter = key | SMALL_LETTER;

    return key == ' ' || (key >= '0' && key <= '9') || (letter >= 'a' && letter <= 'z');
}

/* A file that cannot be read is listed as empty, and never written over. */
static bool read_file(void)
{
    uint8_t same = 0;

    memset(formations, 0, sizeof(Formations));
    memcpy(formations->magic, FORMATIONS_MAGIC, sizeof formations->magic);
    if (machine_read_formations(formations)) {
        while (formations->magic[same] == FORMATIONS_MAGIC[same]) {
            if (++same == sizeof formations->magic) {
                return true;
            }
        }
    }
    memset(formations, 0, sizeof(Formations));
    return false;
}

static void list(const char *message)
{
    uint8_t y = PAGE_TOP + 4;
    char digit;
    uint8_t i;

    stage = STAGE_LIST;
    full_page_begin("Formations");
    chosen = formations->kept;
    for (digit = '1'; digit < '1' + KEPT_FORMATIONS; ++digit) {
        full_page_at(PAGE_LEFT, y);
        gfx_text(INK_RED);
        gfx_char(digit);
        gfx_text(INK_WHITE "   ");
        for (i = 0; i < FORMATION_NAME_SIZE && is_name_character((Input)chosen->name[i]); ++i) {
            gfx_char(chosen->name[i]);
        }
        ++chosen;
        y += ROW_PITCH;
    }
    full_page_at(PAGE_LEFT, PAGE_FOOT);
    gfx_text(KEY("1-9") "Take one up   " KEY("S") "Save yours   " KEY("ESCAPE") "Back");
    prompt(message);
}

void formations_open(void)
{
    list(read_file() ? "" : "They cannot be read");
}

static Intent take_up(void)
{
    const PieceType *types = chosen->types;
    uint8_t left[TYPE_COUNT];
    uint8_t i;

    memcpy(left, army_count, TYPE_COUNT);
    for (i = 0; i < ARMY_SIZE; ++i) {
        PieceType type = types[i];

        if (type >= TYPE_COUNT || left[type] == 0) {
            prompt("That is not a formation\n\n");
            return INTENT_NONE;
        }
        --left[type];
        if (setup_placement(view->seen.rules, type, setup_square(RED, i)) != PLACEMENT_OK) {
            prompt("That breaks this game's rules\n\n");
            return INTENT_NONE;
        }
    }
    setup_deploy(view->seen.board, view->viewer, types);
    return INTENT_SWAP;
}

/* It reads the file again first, since the disc may have been changed. */
static void keep(void)
{
    SaveResult result = SAVE_FAILED;
    uint8_t i;

    if (read_file()) {
        memcpy(chosen->name, name, FORMATION_NAME_SIZE);
        for (i = 0; i < ARMY_SIZE; ++i) {
            Square square = setup_square(view->viewer, i);
            PieceType type = TYPE_OF(view->seen.board[square]);

            chosen->types[i] = type;
        }
        result = machine_write_formations(formations);
    }
    read_file();
    list(result == SAVE_DONE ? "Saved" : "Not saved: check the disc");
}

static void take_name_key(Input key)
{
    if (key == INPUT_RETURN && length != 0) {
        keep();
        return;
    }
    if (key == INPUT_DELETE && length != 0) {
        --length;
        name[length] = '\0';
    } else if (is_name_character(key) && length < FORMATION_NAME_SIZE - 1) {
        /* A capital and then small letters, whatever CAPS LOCK says. */
        key |= SMALL_LETTER;
        if (length == 0 && key >= 'a') {
            key ^= SMALL_LETTER;
        }
        name[length] = (char)key;
        ++length;
    }
    prompt("Its name, then RETURN: ");
    gfx_text(name);
    gfx_text(PAPER_WHITE " " PAPER_BLACK "\n");
}

Intent formations_key(Input key)
{
    if (key == INPUT_ESCAPE || (key == ' ' && stage != STAGE_NAME)) {
        return INTENT_QUIT;
    }
    if (stage == STAGE_NAME) {
        take_name_key(key);
    } else if (key >= '1' && key < '1' + KEPT_FORMATIONS) {
        for (chosen = formations->kept; key != '1'; --key) {
            ++chosen;
        }
        if (stage == STAGE_LIST) {
            return take_up();
        }
        stage = STAGE_NAME;
        length = 0;
        memset(name, 0, sizeof name);
        take_name_key(0);
    } else if (IS_KEY(key, KEY_SAVE)) {
        stage = STAGE_NUMBER;
        prompt("As which number?\n\n");
    }
    return INTENT_NONE;
}
