#include "preview/image.h"
#include "tests/preview/fixture.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <png.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { SIGNATURE = 8, RGB = 3 };

#define UNFINISHED source_path("tests/vectors/games/middle-1.jmc")
#define FINISHED source_path("tests/vectors/games/end-hq-by-battle.jmc")
#define SHOT(...) succeed(JMC("shot", __VA_ARGS__, "-o", "-"))

static Run succeed(Run run)
{
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run;
}

static bool same(Run first, Run second)
{
    return first.out_size == second.out_size && memcmp(first.out, second.out, first.out_size) == 0;
}

static int count_wrong(const Rgb *pixels, const char *screen, int scale)
{
    int width = SCREEN_WIDTH * scale;
    int wrong = 0;

    memcpy(preview_screen, screen, SCREEN_BYTES);
    for (int i = 0; i < SCREEN_PIXELS * scale * scale; ++i) {
        Pen colour = preview_pixel(i % width / scale, i / width / scale);

        wrong += memcmp(&pixels[i], &preview_palette[colour], RGB) != 0;
    }
    return wrong;
}

/* Has libpng decode a picture, and holds it to screen memory, enlarged. */
static void assert_shows(Run png, const char *screen, int scale)
{
    static Rgb pixels[SCREEN_PIXELS * 3 * 3];
    png_image image = {.version = PNG_IMAGE_VERSION};

    cr_assert(png_image_begin_read_from_memory(&image, png.out, png.out_size), "%s", image.message);
    cr_assert((int)image.width == SCREEN_WIDTH * scale &&
              (int)image.height == SCREEN_HEIGHT * scale);
    image.format = PNG_FORMAT_RGB;
    cr_assert(png_image_finish_read(&image, NULL, pixels, 0, NULL), "%s", image.message);
    cr_assert_eq(count_wrong(pixels, screen, scale), 0);
}

Test(shot, the_png_is_the_raw_screen_times_the_scale)
{
    Run raw = SHOT(UNFINISHED, "--view", "red", "--raw");

    cr_assert_eq(raw.out_size, SCREEN_BYTES);
    assert_shows(SHOT(UNFINISHED, "--view", "red"), raw.out, 2);
    assert_shows(SHOT(UNFINISHED, "--view", "red", "--scale", "1"), raw.out, 1);
    assert_shows(SHOT(UNFINISHED, "--view", "red", "--scale", "3"), raw.out, 3);
}

Test(shot, a_game_is_public_until_it_is_over)
{
    cr_assert(same(SHOT(UNFINISHED), SHOT(UNFINISHED, "--view", "public")));
    cr_assert_not(same(SHOT(UNFINISHED), SHOT(UNFINISHED, "--view", "all")));
    cr_assert(same(SHOT(FINISHED), SHOT(FINISHED, "--view", "all")));
}

Test(shot, a_record_gives_the_screen_that_playing_it_does)
{
    static Record record;
    Error error;

    cr_assert(record_load(&record, UNFINISHED, &error));
    fixture_open(&record.start);
    for (uint16_t ply = 0; ply < record.plies; ++ply) {
        fixture_move(record.moves[ply]);
        cr_assert_arr_eq(SHOT(UNFINISHED, "--raw", "--ply", format("%d", ply + 1)).out,
                         preview_screen, SCREEN_BYTES, "ply %d", ply + 1);
    }
}

Test(shot, keys_are_words_in_either_case_on_any_lines)
{
    char *keys = scratch_text("keys", "Z LEFT\tup down\r\n\r\nright Return escape space z n");

    fixture_deal();
    fixture_type("z\x88\x8b\x8a\x89\r\x1b zn");
    cr_assert_arr_eq(SHOT("--keys", keys, "--raw").out, preview_screen, SCREEN_BYTES);
    keys = scratch_text("shuffle", "z r");
    cr_assert(same(SHOT("--keys", keys, "--seed", "1"), SHOT("--keys", keys, "--seed", "1")));
    cr_assert_not(same(SHOT("--keys", keys, "--seed", "1"), SHOT("--keys", keys, "--seed", "2")));
}

Test(shot, bad_keys_name_their_line_and_write_nothing)
{
    char *out = scratch_text("out.png", "old");
    Run run = JMC_WITH_INPUT("z\nb4\x1b[2J\n", "shot", "--keys", "-", "-o", out);

    cr_assert_eq(run.status, 1);
    cr_assert(strstr(run.err, ":2: 'b4?[2J' is not a key"), "%s", run.err);
    run = JMC_WITH_INPUT("q y", "shot", "--keys", "-", "--animate", "-o", out);
    cr_assert(run.status == 1 && strstr(run.err, ":1: these keys quit"), "%s", run.err);
    cr_assert_str_eq(slurp(out, NULL), "old");
}

Test(shot, wrong_usage_is_refused)
{
    char *game = scratch_text("game.jmc", slurp(UNFINISHED, NULL));
    char *out = scratch_path("out.png");
    const Run runs[] = {
        JMC("shot", game),
        JMC("shot", "-o", out),
        JMC("shot", game, "--keys", game, "-o", out),
        JMC("shot", game, "--scale", "0", "-o", out),
        JMC("shot", game, "--scale", "17", "-o", out),
        JMC("shot", game, "--from", "1", "-o", out),
        JMC("shot", game, "--animate", "--ply", "2", "--from", "3", "-o", out),
        JMC("shot", game, "--rules", "mine-survives", "-o", out),
        JMC("shot", "--keys", game, "--view", "red", "-o", out),
        JMC("shot", game, "-o", game),
        JMC("sprites"),
    };

    for (size_t i = 0; i < sizeof runs / sizeof runs[0]; ++i) {
        cr_assert_eq(runs[i].status, 2, "case %zu: %s", i, runs[i].err);
    }
    cr_assert_neq(access(out, F_OK), 0);
    cr_assert_str_eq(slurp(game, NULL), slurp(UNFINISHED, NULL));
    cr_assert_eq(JMC("shot", game, "--ply", "999", "-o", out).status, 1);
    cr_assert_eq(JMC("shot", game, "-o", scratch_path("no/such/folder.png")).status, 1);
}

/* ffmpeg is not held to the chunks' sums, numbers or delays, as a browser is. */
static size_t count_frames(Run png)
{
    uint32_t sequence = 0;
    uint32_t promised = 0;
    uint32_t frames = 0;

    for (size_t at = SIGNATURE; at < png.out_size;) {
        const uint8_t *type = (const uint8_t *)png.out + at + 4;
        const uint8_t *data = type + 4;
        size_t size = png_get_uint_32(type - 4);
        bool control = memcmp(type, "fcTL", 4) == 0;

        cr_assert_eq(crc32_z(0, type, size + 4), png_get_uint_32(data + size));
        if (control || memcmp(type, "fdAT", 4) == 0) {
            cr_assert_eq(png_get_uint_32(data), sequence++);
        }
        if (control) {
            cr_assert_eq(png_get_uint_16(data + 22), 50);
            ++frames;
        } else if (memcmp(type, "acTL", 4) == 0) {
            promised = png_get_uint_32(data);
        }
        at += 12 + size;
    }
    cr_assert_eq(frames, promised);
    return frames;
}

Test(shot, ffmpeg_plays_every_frame_of_an_animated_png)
{
    Run raw = SHOT(UNFINISHED, "--animate", "--from", "0", "--ply", "3", "--raw");
    Run png = SHOT(UNFINISHED, "--animate", "--from", "0", "--ply", "3", "--scale", "1");
    char *film = scratch_file("film.png", png.out, png.out_size);
    Run video = succeed(
        run_program("", (const char *[]){"ffmpeg", "-v", "error", "-i", film, "-vsync", "0", "-f",
                                         "rawvideo", "-pix_fmt", "rgb24", "-", NULL}));
    size_t frames = count_frames(png);

    cr_assert(frames > (size_t)3 * 24 && frames == raw.out_size / SCREEN_BYTES);
    cr_assert_eq(video.out_size, frames * SCREEN_PIXELS * RGB);
    for (size_t frame = 0; frame < frames; ++frame) {
        cr_assert_eq(count_wrong((const Rgb *)video.out + frame * SCREEN_PIXELS,
                                 raw.out + frame * SCREEN_BYTES, 1),
                     0, "frame %zu", frame);
    }
    cr_assert_arr_eq(preview_screen, SHOT(UNFINISHED, "--ply", "3", "--raw").out, SCREEN_BYTES);
    assert_shows(png, SHOT(UNFINISHED, "--ply", "0", "--raw").out, 1);
}

Test(sprites, the_sheet_is_a_png_of_several_screens)
{
    png_image image = {.version = PNG_IMAGE_VERSION};

    succeed(JMC("sprites", "--scale", "1", "-o", scratch_path("sheet.png")));
    cr_assert(png_image_begin_read_from_file(&image, scratch_path("sheet.png")));
    cr_assert(image.width == SCREEN_WIDTH && image.height > SCREEN_HEIGHT);
    png_image_free(&image);
}
