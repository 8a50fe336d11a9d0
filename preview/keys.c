#include "preview/keys.h"

#include "base/file.h"
#include "base/text.h"
#include "screen/full/local.h"
#include "screen/two_players.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Edition edition;
    FrameWatcher *at_rest;
    void *context;
} Machine;

static bool parse_key(const char *word, Input *key)
{
    static const struct {
        const char *word;
        Input key;
    } named[] = {{"up", INPUT_UP},       {"down", INPUT_DOWN},     {"left", INPUT_LEFT},
                 {"right", INPUT_RIGHT}, {"return", INPUT_RETURN}, {"escape", INPUT_ESCAPE},
                 {"space", ' '},         {"delete", INPUT_DELETE}};

    for (size_t i = 0; i < sizeof named / sizeof named[0]; ++i) {
        if (strcasecmp(word, named[i].word) == 0) {
            *key = named[i].key;
            return true;
        }
    }
    *key = (Input)word[0];
    return word[1] == '\0' && *key > ' ' && *key <= '~';
}

static void rest(const Machine *machine)
{
    if (machine->at_rest != NULL) {
        machine->at_rest(machine->context);
    }
}

static bool play_line(const Machine *machine, Text *text, Error *error)
{
    static const char spaces[] = " \t";
    char *next = NULL;

    for (char *word = strtok_r(text->line, spaces, &next); word != NULL;
         word = strtok_r(NULL, spaces, &next)) {
        Input key = 0;

        if (!parse_key(word, &key)) {
            return error_at(error, text->name, text->line_number,
                            "'%.40s' is not a key: write one character, or up, down, left, right, "
                            "return, escape, space or delete",
                            word);
        }
        if (machine->edition == EDITION_FULL ? full_two_players_key(key) == INTENT_QUIT
                                             : !two_players_key(game, view, seat, rng, key)) {
            return error_at(error, text->name, text->line_number,
                            "these keys quit the game, and the disc's menu has no preview");
        }
        rest(machine);
    }
    return true;
}

bool keys_play(const char *path, Edition edition, Rules rules, uint32_t seed, FrameWatcher *at_rest,
               void *context, Error *error)
{
    Machine machine = {.edition = edition, .at_rest = at_rest, .context = context};
    Text text;
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool good = file_read(path, MAX_FILE_BYTES, &bytes, &size, error) &&
                text_open(&text, path, bytes, size, error);

    free(bytes);
    if (!good) {
        return false;
    }
    random_seed(rng, seed);
    preview_use_font(edition);
    if (edition == EDITION_FULL) {
        local_deal(rules, SAVE_TWO_PLAYERS);
        full_two_players_open();
    } else {
        hotseat_deal(game, rules);
        two_players_open(game, view, seat);
    }
    rest(&machine);
    while (good && text_next(&text) != NULL) {
        good = play_line(&machine, &text, error);
    }
    text_close(&text);
    return good;
}
