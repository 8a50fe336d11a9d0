/* The record that a command names. */
#include "term/commands/commands.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool cli_load(const Arguments *arguments, Record *record, uint16_t *ply)
{
    const char *path = arguments->operands[0];
    uint64_t wanted = cli_number(arguments, "ply", 0, UINT64_MAX, 0);
    Error error;

    cli_view(arguments, VIEWER_PUBLIC); /* wrong usage is reported before a bad file */
    if (!record_load(record, path, &error)) {
        cli_fail(&error);
        return false;
    }
    if (wanted > record->plies) {
        error_set(&error, "%s: --ply %" PRIu64 " is past the end: the game has %u moves", path,
                  wanted, record->plies);
        cli_fail(&error);
        return false;
    }
    *ply = cli_text(arguments, "ply") != NULL ? (uint16_t)wanted : record->plies;
    return true;
}

bool cli_load_truth(const Arguments *arguments, Game *game)
{
    static Record record;
    uint16_t ply = 0;
    Error error;

    if (!cli_load(arguments, &record, &ply)) {
        return false;
    }
    if (record_is_partial(&record)) {
        error_set(&error, "%s: a network guest's record lacks one army until the game is over",
                  arguments->operands[0]);
        cli_fail(&error);
        return false;
    }
    record_game_at(&record, ply, game);
    return true;
}

void cli_tell_path(const Arguments *arguments, const char *path)
{
    bool was_named = arguments->operand_count > 0 && strcmp(path, arguments->operands[0]) == 0;
    Error printable;

    if (*path != '\0' && !was_named) {
        error_set(&printable, "The game is saved in %s", path);
        fprintf(stderr, "%s\n", printable.text);
    }
}
