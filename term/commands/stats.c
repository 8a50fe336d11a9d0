#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/preferences.h"
#include "term/screens/stats_page.h"

#include <limits.h>
#include <stdlib.h>

static int run(const Arguments *arguments)
{
    Stats stats = {.user = preferences.name, .errors = stderr};
    Error error;

    if (!preferences_load(&error)) {
        return cli_fail(&error);
    }
    if (arguments->operand_count == 0) {
        stats_add_library(&stats);
    }
    for (int i = 0; i < arguments->operand_count; ++i) {
        stats_add_file(&stats, arguments->operands[i]);
    }
    look.glyphs = GLYPHS_ALL; /* names are printed as they are, and so have their own widths */
    stats_print(stdout, &stats);
    stats_free(&stats);
    return stats.unreadable == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command command_stats = {
    .name = "stats",
    .operands = "[FILE]...",
    .most_operands = INT_MAX,
    .summary = "print your score against each level and person",
    .details = "Counts the finished games among the FILEs, or else among the menu's saved games.",
    .run = run,
};
