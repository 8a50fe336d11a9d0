/* Other people's disc images. They are made and read here by code of the test's own. */
#include "disc/disc_image.h"
#include "tests/support/mutate.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum { SECTOR = 256, ENTRY = 8, ENTRIES_BYTE = 261, OPTIONS_BYTE = 262, SECTORS_BYTE = 263 };

#define GAME source_path("tests/vectors/games/opening.jmc")

typedef struct {
    Layout layout;
    size_t sectors; /* to a side */
    size_t size;
    uint8_t bytes[MOST_IMAGE_BYTES];
} Floppy;

static Floppy floppy;
static unsigned seed = 1;

static size_t below(size_t limit)
{
    return (size_t)rand_r(&seed) % limit;
}

static size_t side_count(void)
{
    return floppy.layout == LAYOUT_ONE_SIDE ? 1 : 2;
}

/* Where a byte of a side, 0 or 1, is in the image. */
static size_t place(size_t side, size_t byte)
{
    return floppy.layout == LAYOUT_INTERLEAVED
               ? (byte / TRACK_BYTES * 2 + side) * TRACK_BYTES + byte % TRACK_BYTES
               : side * floppy.sectors * SECTOR + byte;
}

static void add_file(size_t side, size_t sector, size_t length)
{
    uint8_t *names = floppy.bytes + place(side, 0);
    uint8_t *details = names + SECTOR;
    size_t listed = names[ENTRIES_BYTE];
    const uint8_t name[ENTRY] = {'F', (uint8_t)('A' + listed / ENTRY + (below(4) ? 0 : 0x80)),
                                 ' ', ' ',
                                 ' ', ' ',
                                 ' ', (uint8_t) "$B\xA4"[below(3)]};
    const uint8_t detail[ENTRY] = {0,
                                   0x19,
                                   0x23,
                                   0x80,
                                   (uint8_t)length,
                                   (uint8_t)(length >> 8),
                                   (uint8_t)(length >> 16 << 4 | sector >> 8),
                                   (uint8_t)sector};

    memmove(names + ENTRY + ENTRY, names + ENTRY, listed);
    memmove(details + ENTRY + ENTRY, details + ENTRY, listed);
    memcpy(names + ENTRY, name, ENTRY);
    memcpy(details + ENTRY, detail, ENTRY);
    names[ENTRIES_BYTE] += ENTRY;

    bool is_zeros = below(8) == 0;
    for (size_t i = 0; i < length; ++i) {
        size_t at = place(side, sector * SECTOR + i);

        floppy.bytes[at] = is_zeros ? 0 : (uint8_t)rand_r(&seed);
        floppy.size = at < floppy.size ? floppy.size : at + 1;
    }
}

/* Each side has a few files with gaps between them, and room for one more. */
static void make_floppy(Layout layout, size_t tracks, bool truncated)
{
    floppy.layout = layout;
    floppy.sectors = tracks * SECTORS_PER_TRACK;
    memset(floppy.bytes, below(2) ? 0xE5 : 0, sizeof floppy.bytes);
    for (size_t side = 0; side < side_count(); ++side) {
        uint8_t *catalogue = memset(floppy.bytes + place(side, 0), 0, DFS_CATALOGUE_BYTES);

        catalogue[OPTIONS_BYTE] = (uint8_t)(floppy.sectors >> 8);
        catalogue[SECTORS_BYTE] = (uint8_t)floppy.sectors;
        floppy.size = place(side, DFS_CATALOGUE_BYTES);
    }
    for (size_t side = 0; side < side_count(); ++side) {
        size_t sector = 2;

        for (size_t files = below(13); files > 0; --files) {
            size_t length = below(6) ? below(floppy.sectors * SECTOR / 16) : 0;

            add_file(side, sector, length);
            sector += (length + SECTOR - 1) / SECTOR + (below(4) ? 0 : below(5));
        }
    }
    floppy.size = truncated ? floppy.size : side_count() * floppy.sectors * SECTOR;
}

static bool has_file(const uint8_t *image, size_t side, const uint8_t *entry)
{
    const uint8_t *catalogue = image + place(side, 0);
    const uint8_t *details = entry + SECTOR;
    size_t start = (size_t)((details[6] & 3) << 8 | details[7]) * SECTOR;
    size_t length = (size_t)((details[6] >> 4 & 3) << 16 | details[5] << 8 | details[4]);
    bool listed = false;

    for (size_t at = ENTRY; at <= catalogue[ENTRIES_BYTE]; at += ENTRY) {
        listed = listed || (memcmp(catalogue + at, entry, ENTRY) == 0 &&
                            memcmp(catalogue + SECTOR + at, details, ENTRY) == 0);
    }
    for (size_t byte = start; byte < start + length && listed; ++byte) {
        listed = image[place(side, byte)] == floppy.bytes[place(side, byte)];
    }
    return listed;
}

/* `image` is the floppy after one file was added to side `written`. */
static bool keeps_every_file(const uint8_t *image, size_t size, size_t written)
{
    bool kept = size >= floppy.size && size <= side_count() * floppy.sectors * SECTOR;

    for (size_t side = 0; side < side_count() && kept; ++side) {
        const uint8_t *catalogue = floppy.bytes + place(side, 0);

        kept =
            image[place(side, ENTRIES_BYTE)] == catalogue[ENTRIES_BYTE] + (side == written) * ENTRY;
        for (size_t at = ENTRY; at <= catalogue[ENTRIES_BYTE]; at += ENTRY) {
            kept = kept && has_file(image, side, catalogue + at);
        }
    }
    return kept;
}

Test(image, whatever_the_image_an_import_changes_no_other_file)
{
    static const char *const names[] = {"a.ssd", "A.DSD", "a.img"};
    static uint8_t save[1400];
    static DiscImage image;
    static Disc disc;
    Error error;

    memset(save, 'S', sizeof save);
    for (unsigned round = fuzz_rounds(2000); round > 0; --round) {
        Layout layout = (Layout)below(3);
        size_t name = below(3);

        make_floppy(layout, below(2) ? 40 : 80, below(2));

        if (floppy.size <= TRACK_BYTES && name == 1) {
            continue; /* one track is the same in every layout, so the name is all there is */
        }

        size_t side = below(side_count());
        DiscSide drive = side == 0 ? DISC_SIDE_0 : DISC_SIDE_2;
        size_t length = 1 + below(sizeof save);
        bool is_named_rightly = name == (layout == LAYOUT_INTERLEAVED);
        if (!disc_image_parse(&image, &(ImageFile){names[name], floppy.bytes, floppy.size},
                              &error) ||
            !disc_image_get(&image, drive, &disc, &error) ||
            !dfs_store(&disc, "SAVE1", 0, 0, save, length, &error) ||
            !disc_image_put(&image, drive, &disc, &error)) {
            cr_assert_not(is_named_rightly, "round %u: %s", round, error.text);
            cr_assert(strstr(error.text, "either"), "round %u: %s", round, error.text);
            continue;
        }
        cr_assert(keeps_every_file(image.bytes, image.size, side),
                  "round %u: layout %d, %zu sectors, %zu bytes, %s", round, (int)layout,
                  floppy.sectors, floppy.size, names[name]);

        size_t start = (size_t)dfs_find(&disc, "SAVE1")->sector * SECTOR;
        cr_assert(image.bytes[place(side, start)] == 'S' &&
                      image.bytes[place(side, start + length - 1)] == 'S',
                  "round %u", round);
    }
}

Test(image, each_side_of_a_40_track_disc_takes_a_game)
{
    floppy = (Floppy){.layout = LAYOUT_INTERLEAVED, .sectors = 400};

    char *bytes = slurp(source_path("tests/vectors/found/two-sided-40.dsd"), &floppy.size);
    char *path = scratch_file("two.dsd", bytes, floppy.size);
    for (size_t side = 0; side < 2; ++side) {
        const char *drive = side == 0 ? "0" : "2";
        size_t size = 0;

        memcpy(floppy.bytes, bytes, floppy.size);
        cr_assert_eq(JMC("disc", "export", path, "1", "-", "--side", drive).status, 1);
        cr_assert_eq(JMC("disc", "import", path, "1", GAME, "--side", drive).status, 0);
        cr_assert_eq(JMC("disc", "export", path, "1", "-", "--side", drive).status, 0);
        bytes = slurp(path, &size);
        cr_assert(keeps_every_file((const uint8_t *)bytes, size, side));
    }
    cr_assert(strstr(JMC("disc", "list", path).out, "$.PROG "));
    cr_assert(strstr(JMC("disc", "list", path, "--side", "2").out, "$.DIARY "));
    cr_assert_eq(JMC("disc", "list", path, "--side", "1").status, 2);
}

static void expect_left_alone(const char *name, const char *side, const char *kind)
{
    char *path = scratch_file(name, floppy.bytes, floppy.size);
    Run run = JMC("disc", "import", path, "1", GAME, "--side", side);
    size_t size = 0;
    char *now = slurp(path, &size);

    cr_assert(run.status == 1 && strstr(run.err, kind), "%s: %s", kind, run.err);
    cr_assert(strstr(kind, "damaged") || !strstr(run.err, "damaged"), "%s", run.err);
    cr_assert(size == floppy.size && memcmp(now, floppy.bytes, size) == 0);
}

Test(image, another_kind_is_named_and_left_alone)
{
    static const struct {
        const char *kind;
        size_t at;
        const char *mark;
        size_t length;
    } cases[] = {
        {"Watford", 512, "\xAA\xAA\xAA\xAA\xAA\xAA\xAA\xAA", 8},
        {"ADFS", 513, "Hugo", 4},
        {"sector count of zero", OPTIONS_BYTE, "\x30\0", 2},
        {"double density", OPTIONS_BYTE, "\x05\xA0", 2},
        {"CP/M", 0, "Acorn CPCPMDISC", 15},
        {"zip", 0, "PK\3\4", 4},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        make_floppy(LAYOUT_ONE_SIDE, 80, false);
        memset(floppy.bytes + DFS_CATALOGUE_BYTES, 0, DFS_CATALOGUE_BYTES);
        memcpy(floppy.bytes + cases[i].at, cases[i].mark, cases[i].length);
        expect_left_alone("a.ssd", "0", cases[i].kind);
    }

    memset(floppy.bytes, 0, sizeof floppy.bytes);
    expect_left_alone("a.ssd", "0", "not formatted");
    memcpy(floppy.bytes, "\0\1\2\3\0\0\0\0\0\0\0\0\0\0\0\0GAMES\0\0\0\0\0\0\0\0\0\0\x0F", 32);
    floppy.size = 8192 + DFS_IMAGE_BYTES;
    expect_left_alone("beeb.img", "0", "MMB");

    make_floppy(LAYOUT_ONE_SIDE, 40, false);
    expect_left_alone("a.ssd", "2", "no side 2");
    make_floppy(LAYOUT_INTERLEAVED, 40, false);
    expect_left_alone("a.ssd", "0", "either single-sided or double-sided");
    add_file(1, 399, SECTOR);
    --floppy.size;
    expect_left_alone("a.dsd", "0", "side 2: damaged");
}

Test(image, imports_at_once_each_land_or_are_refused)
{
    static const char script[] = "for slot in 1 2 3 4 5 6 7 8 9; do\n"
                                 "    \"$JMC\" disc import \"$1\" $slot \"$2\" && echo $slot &\n"
                                 "done; wait";

    for (int round = 0; round < 5; ++round) {
        make_floppy(LAYOUT_ONE_SIDE, 80, false);

        char *path = scratch_file("busy.ssd", floppy.bytes, floppy.size);
        Run run = run_program("", (const char *[]){"sh", "-c", script, "sh", path, GAME, NULL});
        char *listing = JMC("disc", "list", path).out;

        cr_assert_gt(run.out_size, 0, "%s", run.err);
        for (int slot = 1; slot <= 9; ++slot) {
            cr_assert_eq(strchr(run.out, '0' + slot) != NULL,
                         strstr(listing, format("slot %d: two players", slot)) != NULL, "%s",
                         listing);
        }
    }
}
