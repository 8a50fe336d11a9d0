#include "config.h"
#include "term/commands/commands.h"
#include "term/words/text.h"

#include <errno.h>
#include <locale.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static const Command *const commands[] = {
    &command_menu,    &command_play, &command_replay, &command_review, &command_stats,
    &command_post,    &command_live, &command_host,   &command_join,   &command_check,
    &command_moves,   &command_show, &command_notes,  &command_perft,  &command_shot,
    &command_sprites, &command_disc, &command_engine, &command_match,
};

enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] };

static void print_help(void)
{
    puts("Usage: jmc [COMMAND] [ARGUMENT]...\n"
         "Japanese Military Chess: a game of hidden pieces, with the computer as referee.\n"
         "With no command, jmc opens its menu.\n\nCommands:");
    for (size_t i = 0; i < COMMAND_COUNT; ++i) {
        printf("  %-8s %s\n", commands[i]->name, commands[i]->summary);
    }
    puts("\n'jmc COMMAND --help' describes a command, and 'jmc --version' gives the version.\n"
         "Exit status: 0 for success, 1 for a bad file or other failure, 2 for wrong usage.\n"
         "A game to try the commands on: " PKGDATADIR "/sample.jmc");
}

static const Command *find_command(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; ++i) {
        if (strcmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    cli_usage_error(NULL, "no such command: %s", name);
}

static int dispatch(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "-";

    if (strcmp(first, "help") == 0 && argc > 2) {
        char option[] = "--help";

        return cli_run(find_command(argv[2]), 2, (char *[]){argv[2], option, NULL});
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (strcmp(first, "--version") == 0) {
        puts("jmc " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    if (first[0] == '-') {
        return cli_run(&command_menu, argc, argv);
    }
    return cli_run(find_command(first), argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    text_find_catalogues(argc > 0 ? argv[0] : "");
    if (sodium_init() < 0) {
        fputs("jmc: libsodium did not start\n", stderr);
        return EXIT_FAILURE;
    }

    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "jmc: cannot write the output: %s\n", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
