#include "term/preferences.h"

#include "base/file.h"
#include "record/library.h"
#include "record/name.h"
#include "record/reader.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Preferences preferences = {.notebook = true, .animation = true, .level = PLAYER_EASY};

static const struct {
    const char *keyword;
    const char *takes;
} settings[SETTING_COUNT] = {
    [SETTING_NAME] = {"name", "a name of at most 48 bytes, with no = before it"},
    [SETTING_OPPONENT] = {"opponent", "a name of at most 48 bytes, with no = before it"},
    [SETTING_LEVEL] = {"level", "random, easy, bbc, normal or hard"},
    [SETTING_SIDE] = {"side", "red, blue or either"},
    [SETTING_CLOCK] = {"clock", "none, or MINUTES+SECONDS such as 10+5"},
    [SETTING_RULES] = {"rules", "none, or house rules such as mine-survives"},
    [SETTING_NOTEBOOK] = {"notebook", "on or off"},
    [SETTING_ANIMATION] = {"animation", "on or off"},
    [SETTING_ASCII] = {"ascii", "on or off"},
};

/* The file, read through. */
typedef struct {
    char path[PATH_MAX];
    Reader reader;
    Preferences values;
    unsigned line[SETTING_COUNT]; /* 0 for one that the file lacks */
    size_t comment[SETTING_COUNT];
    Setting changed;
} SettingsFile;

static bool is_name(Setting setting)
{
    return setting == SETTING_NAME || setting == SETTING_OPPONENT;
}

static bool read_name(Reader *reader, char *name)
{
    char typed[NAME_BUFFER];

    reader->comment = name_read(reader->typed, typed);
    return *typed != '=' && snprintf(name, PLAYER_NAME_SIZE, "%s", typed) < PLAYER_NAME_SIZE;
}

static bool read_rules(const Reader *reader, Rules *rules)
{
    *rules = 0;
    for (size_t i = 1; i < reader->count; ++i) {
        Rules rule = 0;

        if (!parse_rule(reader->words[i], &rule) && !reader_has(reader, i, "none")) {
            return false;
        }
        *rules |= rule;
    }
    return true;
}

static bool parse_switch(const char *word, bool *on)
{
    *on = strcmp(word, "on") == 0;
    return *on || strcmp(word, "off") == 0;
}

static bool read_value(Reader *reader, Setting setting, Preferences *values)
{
    const char *word = reader->count == 2 ? reader->words[1] : "";

    switch (setting) {
    case SETTING_NAME:
        return read_name(reader, values->name);
    case SETTING_OPPONENT:
        return read_name(reader, values->opponent);
    case SETTING_LEVEL:
        return parse_player(word, &values->level) && values->level >= PLAYER_RANDOM &&
               values->level <= PLAYER_HARD;
    case SETTING_SIDE:
        values->side = EITHER_SIDE;
        return parse_side(word, &values->side) || strcmp(word, "either") == 0;
    case SETTING_CLOCK:
        values->clock = (TimeControl){0};
        return parse_time_control(word, &values->clock) || strcmp(word, "none") == 0;
    case SETTING_RULES:
        return read_rules(reader, &values->rules);
    case SETTING_NOTEBOOK:
        return parse_switch(word, &values->notebook);
    case SETTING_ANIMATION:
        return parse_switch(word, &values->animation);
    default:
        return parse_switch(word, &values->ascii);
    }
}

static bool read_line(SettingsFile *file)
{
    Reader *reader = &file->reader;
    Phrase known = NO_WORDS;

    for (Setting setting = 0; setting < SETTING_COUNT; ++setting) {
        const char *keyword = settings[setting].keyword;

        phrase_add(&known, "%s%s", setting > 0 ? ", " : "", keyword);
        if (!reader_has(reader, 0, keyword)) {
            continue;
        }
        if (file->line[setting] != 0) {
            return reader_fail(reader, "\"%s\" was already given on line %u", keyword,
                               file->line[setting]);
        }
        if (!read_value(reader, setting, &file->values)) {
            return reader_fail(reader, "\"%s\" takes %s", keyword, settings[setting].takes);
        }
        file->line[setting] = reader->number;
        file->comment[setting] = reader->comment;
        return true;
    }
    return reader_fail(reader, "no setting \"%.100s\": there are %s", reader->words[0], known.text);
}

static bool find_path(char *folder, char *path, Error *error)
{
    return library_settings_folder(folder, error) &&
           (snprintf(path, PATH_MAX, "%s/settings", folder) < PATH_MAX ||
            error_set(error, "%s: %s", folder, strerror(ENAMETOOLONG)));
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0;
}

/* On success, close its reader. */
static bool read_file(SettingsFile *file, Error *error)
{
    static const char fresh[] = "# JMC's settings. The manual page, jmc(6), lists them.\n";
    Source source = {file->path, (const uint8_t *)fresh, strlen(fresh), NULL};
    uint8_t *bytes = NULL;

    if (!is_missing(file->path)) {
        if (!file_read(file->path, MAX_FILE_BYTES, &bytes, &source.size, error)) {
            return false;
        }
        source.bytes = bytes;
    }
    bool ok = reader_open(&file->reader, &source, MAX_FILE_BYTES, error);

    free(bytes);
    for (; ok && file->reader.count > 0; reader_next(&file->reader)) {
        if (!read_line(file)) {
            reader_close(&file->reader);
            return false;
        }
    }
    return ok;
}

bool preferences_load(Error *error)
{
    SettingsFile file = {.values = preferences};
    char folder[PATH_MAX];

    if (!find_path(folder, file.path, error) || is_missing(file.path)) {
        return true;
    }
    if (!read_file(&file, error)) {
        return false;
    }
    reader_close(&file.reader);
    preferences = file.values;
    return true;
}

/* Not by %g, whose decimal point is the locale's. */
static Phrase decimal(uint32_t thousandths)
{
    Phrase number = phrase("%" PRIu32, thousandths / 1000);

    for (uint32_t rest = thousandths % 1000, place = 100; rest > 0; rest %= place, place /= 10) {
        phrase_add(&number, "%s%" PRIu32, place == 100 ? "." : "", rest / place);
    }
    return number;
}

static Phrase clock_value(TimeControl clock)
{
    return clock.initial_ms == 0 ? phrase("none")
                                 : phrase("%s+%s", decimal(clock.initial_ms / 60).text,
                                          decimal(clock.increment_ms).text);
}

static Phrase rules_value(Rules rules)
{
    Phrase value = NO_WORDS;

    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (rules & 1 << bit) {
            phrase_add(&value, "%s%s", *value.text != '\0' ? " " : "", rule_word(bit));
        }
    }
    return rules != 0 ? value : phrase("none");
}

static Phrase switch_value(bool on)
{
    return phrase("%s", on ? "on" : "off");
}

Phrase setting_value(Setting setting)
{
    switch (setting) {
    case SETTING_NAME:
        return phrase("%s", preferences.name);
    case SETTING_OPPONENT:
        return phrase("%s", preferences.opponent);
    case SETTING_LEVEL:
        return phrase("%s", player_word(preferences.level));
    case SETTING_SIDE:
        return phrase("%s",
                      preferences.side == EITHER_SIDE ? "either" : side_word(preferences.side));
    case SETTING_CLOCK:
        return clock_value(preferences.clock);
    case SETTING_RULES:
        return rules_value(preferences.rules);
    case SETTING_NOTEBOOK:
        return switch_value(preferences.notebook);
    case SETTING_ANIMATION:
        return switch_value(preferences.animation);
    default:
        return switch_value(preferences.ascii);
    }
}

static void print_setting(FILE *out, Setting setting, const char *comment)
{
    char line[MAX_LINE_BYTES + 1];

    if (is_name(setting)) {
        name_write(settings[setting].keyword, setting_value(setting).text, line);
    } else {
        snprintf(line, sizeof line, "%s %s", settings[setting].keyword,
                 setting_value(setting).text);
    }
    fprintf(out, "%s%s%s\n", line, *comment != '\0' ? "  " : "", comment);
}

static void print_revised(FILE *out, const void *thing)
{
    const SettingsFile *file = thing;
    Setting changed = file->changed;
    Text text = file->reader.text;

    text_rewind(&text);
    for (const char *line = text_next(&text); line != NULL; line = text_next(&text)) {
        if (text.line_number == file->line[changed]) {
            print_setting(out, changed, line + file->comment[changed]);
        } else {
            fprintf(out, "%s\n", line);
        }
    }
    if (file->line[changed] == 0) {
        print_setting(out, changed, "");
    }
}

/* It is read afresh, since a person or another jmc may have changed it. */
static bool revise(SettingsFile *file, Error *error)
{
    if (!read_file(file, error)) {
        return false;
    }
    char *text = print_to_string(print_revised, file);
    bool ok = text != NULL ? file_replace_locked(file->path, text, strlen(text), FILE_SHARED, error)
                           : error_set(error, "%s: %s", file->path, strerror(ENOMEM));

    free(text);
    reader_close(&file->reader);
    return ok;
}

bool preferences_save(Setting setting, Error *error)
{
    SettingsFile file = {.changed = setting};
    char folder[PATH_MAX];
    FileLock lock;

    if (!find_path(folder, file.path, error)) {
        return false;
    }
    /* A failure here shows when the lock is taken, with the same cause. */
    file_make_folder(folder, S_IRWXU);

    bool ok = file_lock_to_write(&lock, file.path, error) && revise(&file, error);
    file_unlock(&lock);
    return ok;
}
