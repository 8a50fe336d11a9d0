#include "base/file.h"
#include "disc/disc_image.h"
#include "disc/saved_game.h"
#include "tests/support/mutate.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Disc disc;
static Error error;
static char *image;

static char *game_path(const char *name)
{
    return source_path(format("tests/vectors/games/%s.jmc", name));
}

static void save_image(void)
{
    image = scratch_file("test.ssd", disc.bytes, DFS_IMAGE_BYTES);
}

static void load_image(void)
{
    static DiscImage loaded;

    cr_assert(disc_image_load(&loaded, image, &error) &&
                  disc_image_get(&loaded, DISC_SIDE_0, &disc, &error),
              "%s", error.text);
}

static void make_image(void)
{
    static uint8_t program[0x10203];

    dfs_format(&disc, "TWELVE CHARS", DFS_BOOT_RUN);
    cr_assert(dfs_store(&disc, "!BOOT", 0xFFFF1900, 0x8023, program, sizeof program, &error));
    save_image();
}

static void expect_refusal(Run run, const char *cause, const void *bytes, size_t size)
{
    size_t size_now = 0;
    char *now = slurp(image, &size_now);

    cr_assert_eq(run.status, 1);
    cr_assert_not_null(strstr(run.err, cause), "%s", run.err);
    cr_assert(size_now == size && memcmp(now, bytes, size) == 0);
}

static void add_full_edition(void)
{
    cr_assert(dfs_store(&disc, "FMENU", 0, 0, "", 1, &error));
    save_image();
}

TestSuite(disc, .init = make_image);

Test(disc, the_catalogue_is_laid_out_as_the_dfs_has_it)
{
    size_t size = 0;
    char *bytes = slurp(image, &size);

    cr_assert_eq(size, 204800);
    cr_assert_arr_eq(bytes, "TWELVE C!BOOT  $", 16);
    cr_assert_arr_eq(bytes + 256, "HARS\x01\x08\x23\x20\x00\x19\x23\x80\x03\x02\x1C\x02", 16);
}

Test(disc, a_replaced_file_leaves_a_gap_that_is_used_again)
{
    static uint8_t data[600];

    cr_assert(dfs_store(&disc, "A", 0, 0, data, 256, &error));
    cr_assert(dfs_store(&disc, "B", 0, 0, data, 256, &error));

    uint16_t gap = dfs_find(&disc, "A")->sector;
    cr_assert(dfs_store(&disc, "a", 0, 0, data, 600, &error));
    cr_assert(dfs_store(&disc, "C", 0, 0, data, 1, &error));
    cr_assert_eq(dfs_find(&disc, "A")->sector, gap + 2);
    cr_assert_eq(dfs_find(&disc, "C")->sector, gap);
    save_image();
    load_image();
    cr_assert_eq(disc.count, 4);
}

Test(disc, a_game_comes_back_as_it_went)
{
    static const char *const games[] = {"opening",   "middle-3",
                                        "game-05",   "end-blue-resigns",
                                        "end-quiet", "flag-borrows-mine-survives"};

    add_full_edition();
    for (unsigned i = 0; i < sizeof games / sizeof games[0]; ++i) {
        char *slot = format("%u", i + 1);
        char *back = scratch_path(slot);

        cr_assert_eq(JMC("disc", "import", image, slot, game_path(games[i])).status, 0);
        cr_assert_eq(JMC("disc", "export", image, slot, back).status, 0);
        cr_assert_str_eq(JMC("show", back, "--plain", "--view", "all").out,
                         JMC("show", game_path(games[i]), "--plain", "--view", "all").out);
        cr_assert_str_eq(JMC("check", back).out, JMC("check", game_path(games[i])).out);
        cr_assert_str_eq(JMC("show", back, "--ply", "0", "--plain").out,
                         JMC("show", game_path(games[i]), "--ply", "0", "--plain").out);
        cr_assert_str_eq(JMC("perft", back, "3").out, JMC("perft", game_path(games[i]), "3").out);
    }
    cr_assert_not_null(
        strstr(JMC("disc", "list", image).out, "slot 4: two players, result red resignation\n"));
}

/* These bytes came from the disc's own program, and every later release must open them. */
Test(disc, a_version_1_save_opens)
{
    static const uint8_t saved[] = {
        0x4A, 0x4D, 0x43, 0x01, 0x00, 0x40, 0x4E, 0x42, 0x00, 0x46, 0x45, 0x00, 0x00, 0x4C, 0x47,
        0x49, 0x4A, 0x00, 0x4B, 0x00, 0x00, 0x4E, 0x00, 0x4D, 0x4F, 0x41, 0x00, 0x00, 0x00, 0x44,
        0x4C, 0x48, 0x00, 0x44, 0x00, 0x00, 0x00, 0x8F, 0x8B, 0x84, 0x87, 0x88, 0x00, 0x00, 0x00,
        0x8A, 0x00, 0x8E, 0x00, 0x00, 0x00, 0x00, 0x00, 0x8A, 0x84, 0x81, 0x8D, 0x00, 0x85, 0x00,
        0x00, 0x89, 0x80, 0x82, 0x00, 0x8C, 0x86, 0x00, 0x00, 0x00, 0x01, 0x01, 0x00, 0x0C, 0x34,
        0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
        0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
        0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
        0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
        0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x36, 0x82};
    char *sample = source_path("docs/sample.jmc");
    char *back = scratch_path("back");

    cr_assert(dfs_store(&disc, "SAVE7", 0, 0, saved, sizeof saved, &error));
    save_image();
    cr_assert_eq(JMC("disc", "export", image, "7", back).status, 0);
    cr_assert_str_eq(JMC("show", back, "--plain", "--view", "all").out,
                     JMC("show", sample, "--plain", "--ply", "21").out);
    cr_assert_str_eq(JMC("moves", back).out, JMC("moves", sample, "--ply", "21").out);
}

Test(disc, the_computer_keeps_its_seat_or_the_game_is_refused)
{
    const char *body = slurp(game_path("middle-3"), NULL) + strlen("jmc 1\n");
    char *as_red = scratch_text("red", format("jmc 1\nred-player hard\n%s", body));
    char *as_blue = scratch_text("blue", format("jmc 1\nblue-player hard\n%s", body));
    char *both = scratch_text("both", format("jmc 1\nred-player easy\nblue-player easy\n%s", body));

    expect_refusal(JMC("disc", "import", image, "1", as_red), "only Blue", disc.bytes,
                   DFS_IMAGE_BYTES);
    add_full_edition();
    expect_refusal(JMC("disc", "import", image, "1", both), "only one side", disc.bytes,
                   DFS_IMAGE_BYTES);
    cr_assert_eq(JMC("disc", "import", image, "2", as_red).status, 0);
    cr_assert_not_null(strstr(JMC("disc", "export", image, "2", "-").out, "red-player easy\n"));
    cr_assert_eq(JMC("disc", "import", image, "1", as_blue).status, 0);
    cr_assert_not_null(strstr(JMC("disc", "export", image, "1", "-").out, "blue-player easy\n"));
}

Test(disc, a_disc_without_the_full_edition_gets_a_save_that_the_first_release_reads)
{
    cr_assert_eq(JMC("disc", "import", image, "1", game_path("middle-1")).status, 0);
    load_image();
    cr_assert_eq(dfs_find(&disc, "SAVE1")->length, 148);
    cr_assert_arr_eq(dfs_contents(&disc, dfs_find(&disc, "SAVE1")), "JMC\1", 4);
}

Test(disc, guesses_and_a_draw_offer_come_back)
{
    add_full_edition();
    cr_assert_eq(
        JMC("disc", "import", image, "1", source_path("tests/release/files/guesses.jmc")).status,
        0);

    const char *back = JMC("disc", "export", image, "1", "-").out;
    cr_assert(strstr(back, "-guess ") != NULL && strstr(back, "draw-offer ") != NULL, "%s", back);
}

Test(disc, nothing_is_replaced_without_force)
{
    char *kept = scratch_text("kept", "precious");

    cr_assert_eq(JMC("disc", "import", image, "1", game_path("opening")).status, 0);

    char *before = slurp(image, NULL);
    expect_refusal(JMC("disc", "import", image, "1", game_path("middle-1")), "in use", before,
                   DFS_IMAGE_BYTES);
    expect_refusal(JMC("disc", "export", image, "1", kept), "exists", before, DFS_IMAGE_BYTES);
    cr_assert_str_eq(slurp(kept, NULL), "precious");
    cr_assert_eq(JMC("disc", "export", image, "1", kept, "--force").status, 0);
}

Test(disc, not_even_force_replaces_the_image_or_a_game_in_play)
{
    char *game = scratch_text("game.jmc", "in play");
    FileLock lock;
    Error why;

    cr_assert_eq(JMC("disc", "import", image, "1", game_path("opening")).status, 0);
    cr_assert_eq(file_lock(&lock, game, &why), LOCK_TAKEN);

    char *before = slurp(image, NULL);
    expect_refusal(JMC("disc", "export", image, "1", image, "--force"), "the disc image", before,
                   DFS_IMAGE_BYTES);
    expect_refusal(JMC("disc", "export", image, "1", game, "--force"), "already playing", before,
                   DFS_IMAGE_BYTES);
    cr_assert_str_eq(slurp(game, NULL), "in play");
    file_unlock(&lock);
}

Test(disc, a_full_disc_is_left_unchanged)
{
    static uint8_t filler[DFS_IMAGE_BYTES];

    cr_assert(dfs_store(&disc, "FILLER", 0, 0, filler, dfs_free_bytes(&disc), &error));
    save_image();
    expect_refusal(JMC("disc", "import", image, "1", game_path("opening")), "no room", disc.bytes,
                   DFS_IMAGE_BYTES);
}

Test(disc, a_damaged_image_is_named_and_left_unchanged)
{
    static const struct {
        size_t at;
        uint8_t byte;
        size_t size;
        const char *cause;
    } cases[] = {
        {0, 'T', 100, "too short"},
        {0, 'T', 4096, "cut short"},
        {261, 9, DFS_IMAGE_BYTES, "impossible"},
        {8, 27, DFS_IMAGE_BYTES, "no readable name"},
        {270, 0x33, DFS_IMAGE_BYTES, "outside the disc"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        make_image();
        disc.bytes[cases[i].at] = cases[i].byte;
        scratch_file("test.ssd", disc.bytes, cases[i].size);
        expect_refusal(JMC("disc", "import", image, "1", game_path("opening")), cases[i].cause,
                       disc.bytes, cases[i].size);
    }
}

Test(disc, fuzzed_images_are_refused_or_stay_sound)
{
    static Record record;
    static Disc damaged;
    static uint8_t bytes[DFS_IMAGE_BYTES];
    unsigned seed = 1;
    unsigned accepted = 0;

    dfs_format(&disc, "FUZZ", DFS_BOOT_NONE);
    cr_assert(record_load(&record, game_path("middle-2"), &error));
    cr_assert(saved_game_put(&disc, 1, &record, 0, &error));
    cr_assert(saved_game_put(&disc, 2, &record, 0, &error));
    for (unsigned round = fuzz_rounds(2000); round > 0; --round) {
        size_t sector = (size_t)rand_r(&seed) % 3 * DFS_SECTOR_BYTES;

        memcpy(bytes, disc.bytes, 1024);
        mutate(bytes + sector, 24, 24, &seed);
        if (dfs_parse(&damaged, bytes, 1024, &error)) {
            ++accepted;
            saved_game_get(&damaged, 1, &record, &error);
            saved_game_put(&damaged, 3, &record, 0, &error);
            memcpy(bytes, damaged.bytes, sizeof bytes);
            cr_assert(dfs_parse(&damaged, bytes, sizeof bytes, &error), "%s", error.text);
        }
    }
    cr_assert_gt(accepted, 0);
}
