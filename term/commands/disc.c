#include "base/file.h"
#include "disc/disc_image.h"
#include "disc/saved_game.h"
#include "record/guard.h"
#include "record/notation.h"
#include "term/commands/commands.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static DiscImage disc_image;
static Disc disc;
static Record record;

static bool blame(Error *error, const char *path)
{
    return error_set(error, "%s: %s", path, error->text);
}

static unsigned read_slot(const Arguments *arguments, const char *word)
{
    uint64_t slot = 0;

    if (!parse_number(word, LAST_SLOT, &slot) || slot < FIRST_SLOT) {
        cli_usage_error(arguments->command, "SLOT is a number from %d to %d, not '%s'", FIRST_SLOT,
                        LAST_SLOT, word);
    }
    return (unsigned)slot;
}

static DiscSide read_side(const Arguments *arguments)
{
    const char *word = cli_text(arguments, "side");

    if (word != NULL && strcmp(word, "0") != 0 && strcmp(word, "2") != 0) {
        cli_usage_error(arguments->command, "--side is 0 or 2, as the drives are, not '%s'", word);
    }
    return word != NULL && *word == '2' ? DISC_SIDE_2 : DISC_SIDE_0;
}

static bool load(const char *image, DiscSide side, Error *error)
{
    return disc_image_load(&disc_image, image, error) &&
           (disc_image_get(&disc_image, side, &disc, error) || blame(error, image));
}

static void describe_slot(unsigned slot)
{
    const Position *now = &record.now.truth;
    Error error;

    printf("slot %u: ", slot);
    if (!saved_game_get(&disc, slot, &record, &error)) {
        puts(error.text);
        return;
    }
    printf("%s, ", record.player[BLUE] == PLAYER_HUMAN ? "two players" : "against the computer");
    if (now->phase == PHASE_OVER) {
        printf("result %s %s\n", winner_word(now->winner), reason_word(now->reason));
    } else {
        printf("%s to %s\n", side_title(now->turn), now->phase == PHASE_SETUP ? "set up" : "move");
    }
}

/* As *INFO shows it: the top two bits of an I/O processor address stand for &FF. */
static uint32_t shown_address(uint32_t address)
{
    return address >> 16 == 3 ? address | 0xFF0000 : address;
}

static bool list(const Arguments *arguments, const char *image, Error *error)
{
    if (!load(image, read_side(arguments), error)) {
        return false;
    }

    char title[sizeof disc.title];
    memcpy(title, disc.title, sizeof title);
    text_make_safe(title);
    printf("title %s\nboot option %u, %u files, %u bytes free\n", title, (unsigned)disc.boot,
           disc.count, dfs_free_bytes(&disc));
    for (size_t i = disc.count; i-- > 0;) {
        const DfsFile *file = &disc.files[i];

        printf("%c.%-7s %c load %06X run %06X length %u\n", file->directory, file->name,
               file->locked ? 'L' : ' ', shown_address(file->load), shown_address(file->exec),
               file->length);
    }
    for (unsigned slot = FIRST_SLOT; slot <= LAST_SLOT; ++slot) {
        if (saved_game_file(&disc, slot) != NULL) {
            describe_slot(slot);
        }
    }
    if (disc_image.layout != LAYOUT_ONE_SIDE) {
        printf("double-sided: --side %d lists the other side\n",
               read_side(arguments) == DISC_SIDE_0 ? 2 : 0);
    }
    return true;
}

static bool export(const Arguments *arguments, const char *image, Error *error)
{
    unsigned slot = read_slot(arguments, arguments->operands[2]);
    const char *path = arguments->operands[3];

    if (!load(image, read_side(arguments), error)) {
        return false;
    }
    if (!saved_game_get(&disc, slot, &record, error)) {
        return blame(error, image);
    }
    if (strcmp(path, "-") == 0) {
        record_print(stdout, &record);
        return true;
    }
    if (file_would_replace(path, image)) {
        return error_set(error, "%s: the record would replace the disc image", path);
    }

    FileLock lock;
    bool saved = file_lock_to_write(&lock, path, error) &&
                 (access(path, F_OK) != 0 || cli_text(arguments, "force") != NULL ||
                  error_set(error, "%s: the file exists; --force replaces it", path)) &&
                 guard_allows_replacing(path, GUARD_UNFINISHED_REMOTE, error) &&
                 record_save(&record, path, error);
    file_unlock(&lock);
    return saved;
}

static bool import(const Arguments *arguments, const char *image, Error *error)
{
    unsigned slot = read_slot(arguments, arguments->operands[2]);
    DiscSide side = read_side(arguments);
    uint32_t seed = (uint32_t)cli_seed(arguments);

    if (strcmp(image, "-") == 0) {
        cli_usage_error(arguments->command, "import writes to IMAGE, so it cannot be -");
    }
    if (!record_load(&record, arguments->operands[3], error)) {
        return false;
    }

    /* Held from the read to the write, or two imports at once would lose one. */
    FileLock lock;
    bool saved = file_lock_to_write(&lock, image, error) && load(image, side, error) &&
                 (saved_game_file(&disc, slot) == NULL || cli_text(arguments, "force") != NULL ||
                  error_set(error, "%s: slot %u is in use; --force replaces it", image, slot)) &&
                 ((saved_game_put(&disc, slot, &record, seed, error) &&
                   disc_image_put(&disc_image, side, &disc, error)) ||
                  blame(error, image)) &&
                 file_replace_locked(image, disc_image.bytes, disc_image.size, FILE_SHARED, error);
    file_unlock(&lock);
    return saved;
}

static int run(const Arguments *arguments)
{
    static const struct {
        const char *name;
        int operand_count;
        bool (*run)(const Arguments *arguments, const char *image, Error *error);
    } actions[] = {{"list", 2, list}, {"export", 4, export}, {"import", 4, import}};
    Error error;

    for (size_t i = 0; i < sizeof actions / sizeof actions[0]; ++i) {
        if (strcmp(arguments->operands[0], actions[i].name) == 0 &&
            arguments->operand_count == actions[i].operand_count) {
            return actions[i].run(arguments, arguments->operands[1], &error) ? EXIT_SUCCESS
                                                                             : cli_fail(&error);
        }
    }
    cli_usage_error(arguments->command,
                    "expected list IMAGE, export IMAGE SLOT FILE or import IMAGE SLOT FILE");
}

const Command command_disc = {
    .name = "disc",
    .operands = "list|export|import IMAGE [SLOT FILE]",
    .fewest_operands = 2,
    .most_operands = 4,
    .summary = "move games to and from a BBC disc image",
    .details = "  list IMAGE              the catalogue, and the saved games\n"
               "  export IMAGE SLOT FILE  write a saved game as a record; - is standard output\n"
               "  import IMAGE SLOT FILE  save a record's game on the disc\n\n"
               "SLOT is 1 to 9. Only the full edition's saves keep the moves. Any computer\n"
               "but bbc becomes easy. Eject IMAGE from any emulator before an import, and work on\n"
               "a copy of the installed disc:\n"
               "  " PKGDATADIR "/jmc.ssd",
    .options = {{"force", NULL, "replace an existing FILE or slot", 'f'},
                {"side", "0|2", "the side of a double-sided image (default: 0)", 0}},
    .run = run,
};
