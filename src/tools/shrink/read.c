/* Reads cc65's output. Names that are private to a file get a suffix, so that files can merge. */
#include "tools/shrink/passes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char **at;
    int count;
} Strings;

typedef struct {
    const char *path;
    const char *suffix;
    Strings private_names;
    const char *segment;
    Item *function;
    Item *data;
} Reader;

static void strings_add(Strings *list, const char *string)
{
    list->at = with_room(list->at, list->count, sizeof(char *));
    list->at[list->count++] = string;
}

static bool strings_have(const Strings *list, const char *string)
{
    for (int i = 0; i < list->count; ++i) {
        if (list->at[i] == string) {
            return true;
        }
    }
    return false;
}

static bool starts(const char *line, const char *word)
{
    return strncmp(line + strspn(line, " \t"), word, strlen(word)) == 0;
}

static Strings read_lines(const char *path)
{
    FILE *file = fopen(path, "r");
    Strings lines = {0};
    char *line = NULL;
    size_t capacity = 0;

    if (!file) {
        fail("%s: %s", path, strerror(errno));
    }
    while (getline(&line, &capacity, file) >= 0) {
        strings_add(&lines, intern("%.*s", (int)strcspn(line, ";\n"), line));
    }
    free(line);
    fclose(file);
    return lines;
}

/* cc65 lists its exports before it defines anything. */
static Strings find_private_names(const Strings *lines)
{
    Strings exports = {0};
    Strings names = {0};

    for (int i = 0; i < lines->count; ++i) {
        const char *line = lines->at[i];
        const char *rest = line;
        const char *name = next_name(&rest);

        if (starts(line, ".export")) {
            strings_add(&exports, name);
        } else if ((line[0] == '_' || line[0] == 'L' || starts(line, ".proc")) &&
                   !strings_have(&exports, name)) {
            strings_add(&names, name);
        }
    }
    return names;
}

static const char *with_suffixes(const Reader *reader, const char *line)
{
    const char *done = "";
    const char *rest = line;

    for (const char *name; (name = next_name(&rest));) {
        if (strings_have(&reader->private_names, name)) {
            done = intern("%s%.*s%s", done, (int)(rest - line), line, reader->suffix);
            line = rest;
        }
    }
    return intern("%s%s", done, line);
}

static bool is_standard(const char *segment)
{
    return strcmp(segment, "CODE") == 0 || strcmp(segment, "RODATA") == 0 ||
           strcmp(segment, "DATA") == 0 || strcmp(segment, "BSS") == 0;
}

static Item *define(const char *name, ItemKind kind)
{
    Item *item = item_named(name);

    /* A second definition is read into an item that nothing names. */
    if (item->kind != ITEM_EXTERNAL) {
        item = allocate(1, sizeof(Item));
        item->name = name;
    }
    item->kind = kind;
    return item;
}

static void begin_data(Reader *reader, const char *name)
{
    Item *data = reader->data = define(name, ITEM_DATA);

    data->segment = is_standard(reader->segment) ? NULL : reader->segment;
    data->in_zero_page = strcmp(reader->segment, "ZEROPAGE") == 0;
    data->zeroed = strcmp(reader->segment, "BSS") == 0;
    data->local_to = reader->function;
}

static void add_data(Reader *reader, const char *line)
{
    Item *data = reader->data;
    int values = 1;

    if (!data) {
        fail("%s: data with no name", reader->path);
    }
    for (const char *comma = line; (comma = strchr(comma, ',')); ++comma) {
        ++values;
    }
    if (starts(line, ".res")) {
        data->size += (int)strtol(strstr(line, ".res") + strlen(".res"), NULL, 10);
    } else {
        data->size += values * (starts(line, ".byte") ? 1 : starts(line, ".dword") ? 4 : 2);
    }
    data->lines = with_room(data->lines, data->line_count, sizeof(char *));
    data->lines[data->line_count++] = line;
}

/* Turns each jump or branch out of the function into a call and a return. */
static void unfold_tail_calls(Code *code)
{
    for (int i = 0, count = code->count; i < count; ++i) {
        const char *target = code->at[i].text;

        if ((is_kind(&code->at[i], KIND_JUMP) || is_kind(&code->at[i], KIND_BRANCH)) &&
            code_find(code, target) < 0) {
            int place = is_kind(&code->at[i], KIND_JUMP) ? i + 1 : code->count;
            const char *label = code->at[i].text = new_label();

            code_insert(code, place, instruction_to("rts", NULL));
            code_insert(code, place, instruction_to("jsr", target));
            code_insert(code, place, instruction_to("label", label));
            count += place == i + 1 ? 3 : 0;
        }
    }
}

static void read_directive(Reader *reader, const char *line)
{
    const char *rest = line;
    const char *name = next_name(&rest);

    if (starts(line, ".segment")) {
        reader->segment = name;
    } else if (starts(line, ".proc")) {
        reader->function = define(name, ITEM_FUNCTION);
        reader->function->segment = is_standard(reader->segment) ? NULL : reader->segment;
    } else if (starts(line, ".endproc") && reader->function) {
        unfold_tail_calls(&reader->function->code);
        reader->function = NULL;
    } else if (starts(line, ".importzp")) {
        for (; name; name = next_name(&rest)) {
            item_named(name)->in_zero_page = true;
        }
    } else if (starts(line, ".byte") || starts(line, ".word") || starts(line, ".addr") ||
               starts(line, ".dword") || starts(line, ".res")) {
        add_data(reader, line);
    }
}

static void read_line(Reader *reader, const char *line)
{
    const char *rest = line;
    const char *name = next_name(&rest);
    Item *function = reader->function;

    if (starts(line, ".")) {
        read_directive(reader, line);
    } else if (!name) {
        return;
    } else if (starts(rest, ":=")) {
        define(name, ITEM_DATA)->alias = strchr(rest, '=') + 1;
    } else if (!function ||
               strcmp(reader->segment, function->segment ? function->segment : "CODE") != 0) {
        begin_data(reader, name);
    } else if (*rest == ':') {
        code_add(&function->code, instruction_to("label", name));
        read_line(reader, rest + 1);
    } else {
        code_add(&function->code, instruction_from(line));
    }
}

void read_module(const char *path)
{
    static int modules;
    Strings lines = read_lines(path);
    Reader reader = {.path = path, .segment = "CODE"};

    reader.suffix = intern("__%d", ++modules);
    reader.private_names = find_private_names(&lines);
    for (int i = 0; i < lines.count; ++i) {
        read_line(&reader, with_suffixes(&reader, lines.at[i]));
    }
}
