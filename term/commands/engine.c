#include "player/engine.h"
#include "config.h"
#include "player/player.h"
#include "term/commands/commands.h"

#include <stdlib.h>

typedef struct {
    Level level;
    Limits limits;
    uint64_t seed; /* added to the referee's */
} Settings;

static void arrange(const void *context, uint64_t seed, Rules rules, PieceType *formation)
{
    const Settings *settings = context;

    brain_formation(settings->level, seed + settings->seed, rules, formation);
}

static Limits limits_within(const Settings *settings, uint32_t milliseconds)
{
    Limits limits = settings->limits;

    if (limits.milliseconds == 0 || limits.milliseconds > milliseconds) {
        /* To the brain, 0 would mean its usual time. */
        limits.milliseconds = milliseconds > 0 ? milliseconds : 1;
    }
    return limits;
}

static Move choose(const void *context, uint64_t seed, const History *history,
                   uint32_t milliseconds)
{
    const Settings *settings = context;
    Limits limits = limits_within(settings, milliseconds);

    return brain_move(settings->level, seed + settings->seed, history, &limits);
}

static void analyse(const void *context, uint64_t seed, const History *history,
                    uint32_t milliseconds, Analysis *analysis)
{
    const Settings *settings = context;
    Limits limits = limits_within(settings, milliseconds);

    brain_analyse(settings->level, seed + settings->seed, history, NULL, &limits, analysis);
}

static int run(const Arguments *arguments)
{
    const char *level = cli_text(arguments, "level");
    Settings settings = {.limits = cli_limits(arguments),
                         .seed = cli_number(arguments, "seed", 0, UINT64_MAX, 0)};
    char name[64];
    Engine engine = {name, &settings, arrange, choose, NULL};
    Error error;

    if (level == NULL || !parse_level(level, &settings.level)) {
        cli_usage_error(arguments->command, "give --level random, easy, bbc, normal or hard");
    }
    if (settings.level >= LEVEL_NORMAL) {
        engine.analyse = analyse;
    }
    snprintf(name, sizeof name, "%s %s", PACKAGE_STRING, level);
    return engine_serve(&engine, stdin, stdout, &error) ? EXIT_SUCCESS : cli_fail(&error);
}

const Command command_engine = {
    .name = "engine",
    .operands = "",
    .summary = "play over the engine protocol",
    .details = "Speaks the engine protocol on standard input and output. It thinks for as long\n"
               "as the referee allows, or for --time if that is shorter. --seed is added to the\n"
               "seed that the referee gives.",
    .options = {{"level", "L", "random, easy, bbc, normal or hard (needed)", 0}, OPTIONS_LIMIT},
    .run = run,
};
