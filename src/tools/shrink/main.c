/* shrink: makes cc65's output for a whole program smaller and faster. See docs/shrink.md. */
#include "tools/shrink/passes.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: shrink [OPTION]... FILE.asm... > PROGRAM.s\n"
    "  --keep NAME            assembly code uses NAME: data, or an entry such as _main\n"
    "  --pops NAME=BYTES      an assembly routine takes arguments from the C stack\n"
    "  --scratch NAME         lay this data over the segment SCRATCH\n"
    "  --pack NAME            pack text into pairs of bytes, listed in this data\n"
    "  --behind ENTRY=SEGMENT put there what only ENTRY needs; SEGMENT:BYTES sets a limit\n"
    "  --room SEGMENT=BYTES   fill this much of a segment, before CODE takes the rest\n"
    "  --variables SEGMENT    put zeroed variables in BSS, out of this segment's room\n"
    "  --skeleton             write only imports and exports, for a trial link";

typedef struct {
    int letter;
    const char *name;
    const char *value;
} Setting;

static Setting *settings;
static int setting_count;

/* The room that --variables has used up. */
static struct {
    const char *segment;
    int bytes;
} variables;

static void read_options(int argc, char **argv)
{
    static const struct option options[] = {
        {"keep", required_argument, NULL, 'k'},
        {"pops", required_argument, NULL, 'p'},
        {"scratch", required_argument, NULL, 's'},
        {"behind", required_argument, NULL, 'b'},
        {"room", required_argument, NULL, 'r'},
        {"variables", required_argument, NULL, 'v'},
        {"skeleton", no_argument, NULL, 'S'},
        {"pack", required_argument, NULL, 't'},
        {0},
    };

    settings = allocate(argc, sizeof(Setting));
    for (int letter; (letter = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        const char *text = optarg ? optarg : "";
        const char *equals = text + strcspn(text, "=");

        if (letter == '?' || (strchr("pbr", letter) && !*equals)) {
            fail("%s", usage);
        }
        settings[setting_count++] = (Setting){letter, intern("%.*s", (int)(equals - text), text),
                                              intern("%s", *equals ? equals + 1 : "")};
    }
    if (optind == argc) {
        fail("%s", usage);
    }
}

static void for_settings(int letter, void (*apply)(const Setting *))
{
    for (int i = 0; i < setting_count; ++i) {
        if (settings[i].letter == letter) {
            apply(&settings[i]);
        }
    }
}

static int number_in(const Setting *setting)
{
    return (int)strtol(setting->value, NULL, 10);
}

static void keep(const Setting *setting)
{
    Item *item = item_named(setting->name);

    item->exported = item->kind != ITEM_EXTERNAL;
    /* Its frame could lie over that of the C which called the assembly code. */
    if (item->kind == ITEM_FUNCTION && strcmp(item->name, "_main") != 0 &&
        strcmp(item->name, "_prepare") != 0) {
        fail("assembly code may call only main and prepare, not %s", item->name);
    }
}

static void declare_pops(const Setting *setting)
{
    Item *item = item_named(setting->name);

    if (item->kind == ITEM_EXTERNAL) {
        item->effect.pops = number_in(setting);
        item->effect_known = true;
    }
}

static void lay_over_scratch(const Setting *setting)
{
    item_named(setting->name)->in_scratch = true;
}

static void pack(const Setting *setting)
{
    pack_text(item_named(setting->name));
}

static void put_behind(const Setting *setting)
{
    int length = (int)strcspn(setting->value, ":");
    const char *limit = setting->value + length;

    place_behind(item_named(setting->name), intern("%.*s", length, setting->value),
                 *limit ? (int)strtol(limit + 1, NULL, 10) : INT_MAX);
}

static void gather_variables(const Setting *setting)
{
    variables.segment = setting->name;
    variables.bytes = place_variables(intern("BSS"));
}

static void fill(const Setting *setting)
{
    if (strcmp(setting->name, "ZEROPAGE") != 0) {
        int taken = setting->name == variables.segment ? variables.bytes : 0;

        fill_segment(setting->name, number_in(setting) - taken);
    }
}

static void fill_if_zero_page(const Setting *setting)
{
    if (strcmp(setting->name, "ZEROPAGE") == 0) {
        fill_zero_page(number_in(setting));
    }
}

static void finish(void)
{
    exit(fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void finish_with_skeleton(const Setting *setting)
{
    (void)setting;
    write_skeleton(stdout);
    finish();
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    for (int i = optind; i < argc; ++i) {
        read_module(argv[i]);
    }
    for_settings('k', keep);
    for_settings('p', declare_pops);
    for_settings('s', lay_over_scratch);
    keep_reachable();
    for_settings('S', finish_with_skeleton);

    for (int i = 0; i < items.count; ++i) {
        if (items.at[i]->kind == ITEM_FUNCTION) {
            replace_stack(items.at[i]);
            bind_cells(items.at[i]);
        }
    }
    simplify();
    lay_out_frames();
    for (int i = 0; i < items.count; ++i) {
        share_endings(&items.at[i]->code);
    }
    keep_reachable();
    for_settings('t', pack);
    for_settings('r', fill_if_zero_page);
    for_settings('b', put_behind);
    for_settings('v', gather_variables);
    outline();
    for_settings('r', fill);
    write_program(stdout);
    finish();
}
