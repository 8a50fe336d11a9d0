/* Checks a model's file, and prints it as the C that defines `shipped`. */
#include "tools/tune/weights.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    static FlatModel flat;
    Error error;

    if (argc != 2) {
        fputs("Usage: embed WEIGHTS > FILE.c\n", stderr);
        return 2;
    }
    if (!weights_read(argv[1], &flat, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    puts("#include \"ai/search/model.h\"\n\nconst FlatModel shipped = {{");
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        printf("%d,%s", flat.weights[i], (i + 1) % LANE_COUNT ? "" : "\n");
    }
    puts("}};");
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("embed: standard output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
