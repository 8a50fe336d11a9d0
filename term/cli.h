/* What every command shares: its description, its options, and how it fails. */
#ifndef JMC_TERM_CLI_H
#define JMC_TERM_CLI_H

#include "ai/brain.h"
#include "base/error.h"
#include "record/notation.h"

enum { EXIT_USAGE = 2, MAX_OPTIONS = 24 };

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what help calls its value, or NULL if it takes none */
    const char *help;
    char letter; /* its short form, or 0 */
} Option;

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *values[MAX_OPTIONS];
    int operand_count;
    char **operands;
} Arguments;

struct Command {
    const char *name;
    const char *operands; /* as help shows them: "FILE DEPTH" */
    int fewest_operands;
    int most_operands;
    const char *summary; /* one short line */
    const char *details; /* the rest of its help, wrapped at 80 columns; may be NULL */
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); /* returns the exit status */
};

/* clang-format off */
#define OPTION_PLY {"ply", "N", "the position after N moves (default: the last)", 0}
#define OPTION_VIEW \
    {"view", "V", "red, blue, public or all (default: public until the game is over)", 0}
#define OPTION_RULES {"rules", "A,B", "house rules, separated by commas", 0}
#define OPTION_CLOCK {"clock", "M+S", "play with clocks: M minutes each, and S seconds a move", 0}
#define OPTIONS_LIMIT \
    {"seed", "N", "seed the computer, to repeat a game", 0}, \
    {"time", "MS", "the computer's time for a move", 0}, \
    {"nodes", "N", "search this many nodes, in place of the time", 0}, \
    {"threads", "N", "how many threads the computer thinks on", 0}
/* clang-format on */

/* Parses a command's arguments, answers --help, and runs it. */
int cli_run(const Command *command, int argc, char **argv);

/* Prints the cause, and exits with EXIT_USAGE. `command` may be NULL. */
_Noreturn void cli_usage_error(const Command *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Prints the error, and returns EXIT_FAILURE. */
int cli_fail(const Error *error);

/* The readers below exit with a usage error if a value is malformed. */

/* NULL if the option was not given, and "" for one that takes no value. */
const char *cli_text(const Arguments *arguments, const char *name);
uint64_t cli_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                    uint64_t absent);
Viewer cli_view(const Arguments *arguments, Viewer absent);
Rules cli_rules(const Arguments *arguments);
TimeControl cli_clock(const Arguments *arguments);
/* With no --seed, one that nobody can guess. */
uint64_t cli_seed(const Arguments *arguments);
Limits cli_limits(const Arguments *arguments);

#endif
