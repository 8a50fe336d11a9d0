#include "player/engine.h"
#include "tools/sparring/style.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    const Style *style = argc == 2 ? style_named(argv[1]) : NULL;
    Error error;

    if (style == NULL) {
        fputs("Usage: spar rush|fortress|raid\nPlays over the engine protocol.\n", stderr);
        return 2;
    }
    if (!engine_serve(&(Engine){style->name, style, style_arrange, style_choose}, stdin, stdout,
                      &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
