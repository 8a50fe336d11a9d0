#include "term/cli.h"

#include "record/notation.h"

#include <getopt.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns for an option, clear of every short form. */
enum { FIRST_OPTION = 256 };

enum { LONGEST_MOVE_MS = 3600000, MOST_THREADS = 256 };

void cli_usage_error(const Command *command, const char *format, ...)
{
    Error cause;
    va_list arguments;
    const char *space = command != NULL ? " " : "";
    const char *name = command != NULL ? command->name : "";

    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    text_make_safe(cause.text);
    fprintf(stderr, "jmc%s%s: %s\nTry 'jmc%s%s --help'.\n", space, name, cause.text, space, name);
    exit(EXIT_USAGE);
}

int cli_fail(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILURE;
}

static int option_count(const Command *command)
{
    int count = 0;

    while (count < MAX_OPTIONS && command->options[count].name != NULL) {
        ++count;
    }
    return count;
}

static void print_option(const Option *option)
{
    char short_form[8] = "";
    char form[64];

    if (option->letter != 0) {
        snprintf(short_form, sizeof short_form, "-%c, ", option->letter);
    }
    snprintf(form, sizeof form, "%s--%s %s", short_form, option->name,
             option->value != NULL ? option->value : "");
    printf("  %-21s %s\n", form, option->help);
}

static void print_help(const Command *command)
{
    static const Option help = {"help", NULL, "show this help", 'h'};

    printf("Usage: jmc %s%s%s [OPTION]...\n%s\n", command->name, *command->operands ? " " : "",
           command->operands, command->summary);
    if (command->details != NULL) {
        printf("\n%s\n", command->details);
    }
    puts("\nOptions:");
    for (int i = 0; i < option_count(command); ++i) {
        print_option(&command->options[i]);
    }
    print_option(&help);
}

int cli_run(const Command *command, int argc, char **argv)
{
    struct option long_forms[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    char short_forms[2 * MAX_OPTIONS + 3] = ":h";
    size_t short_length = strlen(short_forms);
    Arguments arguments = {.command = command};
    int count = option_count(command);
    int found = 0;

    for (int i = 0; i < count; ++i) {
        const Option *option = &command->options[i];

        long_forms[i + 1] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, FIRST_OPTION + i};
        if (option->letter != 0) {
            short_forms[short_length++] = option->letter;
            if (option->value != NULL) {
                short_forms[short_length++] = ':';
            }
        }
    }
    while ((found = getopt_long(argc, argv, short_forms, long_forms, NULL)) != -1) {
        if (found == 'h') {
            print_help(command);
            return EXIT_SUCCESS;
        }
        if (found == ':') {
            cli_usage_error(command, "%s needs a value", argv[optind - 1]);
        }
        if (found == '?' && optopt > 0 && optopt < FIRST_OPTION) {
            cli_usage_error(command, "no such option: -%c", optopt);
        }
        if (found == '?') {
            cli_usage_error(command, "no such option: %s", argv[optind - 1]);
        }
        for (int i = 0; i < count; ++i) {
            if (found == FIRST_OPTION + i || found == command->options[i].letter) {
                arguments.values[i] = optarg != NULL ? optarg : "";
            }
        }
    }

    arguments.operands = argv + optind;
    arguments.operand_count = argc - optind;
    if (arguments.operand_count < command->fewest_operands) {
        cli_usage_error(command, "expected %s", command->operands);
    }
    if (arguments.operand_count > command->most_operands) {
        cli_usage_error(command, "unexpected argument: %s",
                        arguments.operands[command->most_operands]);
    }
    return command->run(&arguments);
}

const char *cli_text(const Arguments *arguments, const char *name)
{
    for (int i = 0; i < option_count(arguments->command); ++i) {
        if (strcmp(arguments->command->options[i].name, name) == 0) {
            return arguments->values[i];
        }
    }
    return NULL;
}

uint64_t cli_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                    uint64_t absent)
{
    const char *text = cli_text(arguments, name);
    uint64_t number = absent;

    if (text != NULL && (!parse_number(text, most, &number) || number < least)) {
        cli_usage_error(arguments->command,
                        "--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                        least, most, text);
    }
    return number;
}

Viewer cli_view(const Arguments *arguments, Viewer absent)
{
    const char *text = cli_text(arguments, "view");
    Viewer viewer = absent;

    if (text != NULL && !parse_viewer(text, &viewer)) {
        cli_usage_error(arguments->command, "--view is red, blue, public or all, not '%s'", text);
    }
    return viewer;
}

Rules cli_rules(const Arguments *arguments)
{
    const char *text = cli_text(arguments, "rules");
    Rules rules = 0;

    while (text != NULL && *text != '\0') {
        size_t length = strcspn(text, ",");
        char word[64];
        Rules rule = 0;

        snprintf(word, sizeof word, "%.*s", (int)length, text);
        if (!parse_rule(word, &rule)) {
            cli_usage_error(arguments->command, "no house rule '%s': there are %s, %s, %s and %s",
                            word, rule_word(0), rule_word(1), rule_word(2), rule_word(3));
        }
        rules |= rule;
        text += length + (text[length] == ',');
    }
    return rules;
}

TimeControl cli_clock(const Arguments *arguments)
{
    const char *text = cli_text(arguments, "clock");
    TimeControl control = {0};

    if (text != NULL && !parse_time_control(text, &control)) {
        cli_usage_error(arguments->command, "--clock takes MINUTES+SECONDS, such as 10+5, not '%s'",
                        text);
    }
    return control;
}

uint64_t cli_seed(const Arguments *arguments)
{
    uint64_t unguessable = 0;

    randombytes_buf(&unguessable, sizeof unguessable);
    return cli_number(arguments, "seed", 0, UINT64_MAX, unguessable);
}

Limits cli_limits(const Arguments *arguments)
{
    if (cli_text(arguments, "time") != NULL && cli_text(arguments, "nodes") != NULL) {
        cli_usage_error(arguments->command, "give --time or --nodes, not both");
    }
    return (Limits){
        .milliseconds = (uint32_t)cli_number(arguments, "time", 1, LONGEST_MOVE_MS, 0),
        .nodes = cli_number(arguments, "nodes", 1, UINT64_MAX, 0),
        .threads = (uint32_t)cli_number(arguments, "threads", 1, MOST_THREADS, 0),
    };
}
