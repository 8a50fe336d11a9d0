#include "player/engine.h"
#include "tools/sparring/rush.h"
#include "tools/sparring/style.h"

#include <stdlib.h>

static int usage(void)
{
    fputs("Usage: spar NAME\nPlays over the engine protocol. NAME is one of:\n"
          "  rush\n  fortress\n  raid\n  storm\n  column\n",
          stderr);
    for (size_t i = 0; i < RUSH_TRIALS; ++i) {
        fprintf(stderr, "  %s\n", rush_trials[i].name);
    }
    for (size_t i = 0; i < RUSH_DRILLS; ++i) {
        fprintf(stderr, "  %s\n", rush_drills[i].name);
    }
    return 2;
}

int main(int argc, char **argv)
{
    const char *name = argc == 2 ? argv[1] : "";
    Engine engine = {.name = name};
    Error error;

    if ((engine.context = style_named(name)) != NULL) {
        engine.arrange = style_arrange;
        engine.choose = style_choose;
    } else if ((engine.context = rush_named(name)) != NULL) {
        engine.arrange = rush_arrange;
        engine.choose = rush_choose;
    } else {
        return usage();
    }
    if (!engine_serve(&engine, stdin, stdout, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
