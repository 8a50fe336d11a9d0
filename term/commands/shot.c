#include "preview/film.h"
#include "preview/keys.h"
#include "term/commands/commands.h"
#include "term/output.h"

#include <stdlib.h>
#include <string.h>

/* How long a film rests after a key, in frames. */
enum { AFTER_KEY = 12 };

static void refuse(const Arguments *arguments, const char *option, const char *reason)
{
    if (cli_text(arguments, option) != NULL) {
        cli_usage_error(arguments->command, "--%s %s", option, reason);
    }
}

/* Returns the file that is to be read. */
static const char *check_usage(const Arguments *arguments)
{
    const char *keys = cli_text(arguments, "keys");

    if ((keys != NULL) == (arguments->operand_count == 1)) {
        cli_usage_error(arguments->command, "expected either FILE or --keys FILE");
    }
    if (cli_text(arguments, "animate") == NULL) {
        refuse(arguments, "from", "needs --animate");
    }
    if (keys == NULL) {
        refuse(arguments, "rules", "needs --keys: a record has its own");
        refuse(arguments, "seed", "needs --keys");
        return arguments->operands[0];
    }
    refuse(arguments, "ply", "is for a record, not for --keys");
    refuse(arguments, "from", "is for a record, not for --keys");
    refuse(arguments, "view", "is for a record: with --keys, z and m choose the view");
    return keys;
}

static Edition chosen_edition(const Arguments *arguments)
{
    const char *name = cli_text(arguments, "edition");

    if (name == NULL || strcmp(name, "32k") == 0) {
        return EDITION_32K;
    }
    if (strcmp(name, "full") != 0) {
        cli_usage_error(arguments->command, "--edition must be 32k or full");
    }
    return EDITION_FULL;
}

/* As on the disc, a lone player has their own side there. */
static Side side_at_bottom(const Record *record)
{
    return record->player[RED] != PLAYER_HUMAN && record->player[BLUE] == PLAYER_HUMAN ? BLUE : RED;
}

static void after_key(void *camera)
{
    camera_hold(camera, AFTER_KEY);
}

/* Closes the camera and, if the drawing went well, writes its file. */
static int develop(Camera *camera, bool drawn, const char *path, Error *error)
{
    Error later;
    bool written = camera_close(camera, drawn ? error : &later) && drawn &&
                   output_write(path, camera->bytes, camera->size, error);

    free(camera->bytes);
    return written ? EXIT_SUCCESS : cli_fail(error);
}

static int shoot_keys(const Arguments *arguments, Edition edition, Camera *camera, const char *path)
{
    Rules rules = cli_rules(arguments);
    uint32_t seed = (uint32_t)cli_number(arguments, "seed", 0, UINT32_MAX, 0);
    Error error;

    if (!camera_open(camera, &error)) {
        return cli_fail(&error);
    }
    bool drawn =
        keys_play(cli_text(arguments, "keys"), edition, rules, seed, after_key, camera, &error);
    return develop(camera, drawn, path, &error);
}

static int shoot_record(const Arguments *arguments, Edition edition, Camera *camera,
                        const char *path)
{
    static Record record;
    static History history;
    uint16_t last = 0;
    Error error;

    if (!cli_load(arguments, &record, &last)) {
        return EXIT_FAILURE;
    }

    uint16_t first = camera->filming && last > 0 ? last - 1 : last;
    first = (uint16_t)cli_number(arguments, "from", 0, last, first);
    if (!camera_open(camera, &error)) {
        return cli_fail(&error);
    }
    record_history(&record, last, cli_view(arguments, record_default_viewer(&record)), &history);
    film_game(camera, &history, first, edition, side_at_bottom(&record));
    return develop(camera, true, path, &error);
}

static int run(const Arguments *arguments)
{
    const char *path = output_path(arguments, check_usage(arguments));
    Edition edition = chosen_edition(arguments);
    Camera camera = {.raw = cli_text(arguments, "raw") != NULL,
                     .filming = cli_text(arguments, "animate") != NULL,
                     .scale = output_scale(arguments)};

    return arguments->operand_count == 0 ? shoot_keys(arguments, edition, &camera, path)
                                         : shoot_record(arguments, edition, &camera, path);
}

const Command command_shot = {
    .name = "shot",
    .operands = "(FILE | --keys FILE) -o OUT",
    .most_operands = 1,
    .summary = "write the BBC Micro's screen as a PNG",
    .details = "The picture is 320x224 times the scale, drawn by the code that runs on the disc.\n"
               "--animate films the move that led to the position, or every move after --from.\n"
               "--keys feeds a new hot-seat game the words in FILE: up, down, left, right,\n"
               "return, escape, space, delete, or one character. --animate films them all.",
    .options = {OPTION_OUTPUT,
                OPTION_PLY,
                OPTION_VIEW,
                OPTION_SCALE,
                {"edition", "E", "32k or full (default: 32k)", 0},
                {"raw", NULL, "write the 17,920 bytes of screen memory, for each frame", 0},
                {"animate", NULL, "write an animated PNG", 0},
                {"from", "N", "start the animation at the position after N moves", 0},
                {"keys", "FILE", "press these keys, in place of reading a record", 0},
                OPTION_RULES,
                {"seed", "N", "seed the r key of --keys (default: 0)", 0}},
    .run = run,
};
