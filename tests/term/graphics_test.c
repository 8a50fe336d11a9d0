/* The BBC's screen as a picture, in sixel and in kitty's protocol. */
#include "tests/term/player.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 224, BAND = 6 };

typedef struct {
    const char *answers;
    const char *draws; /* how a picture starts */
    const char *removes;
} Protocol;

static const Protocol sixel = {HAS_SIXEL, "q\"1;1;320;224", "q\"1;1;1;1?"};
static const Protocol kitty = {HAS_KITTY, "\033_Ga=T,", "\033_Ga=d,d=I,"};

static const char *last_of(const char *bytes, const char *wanted)
{
    const char *last = NULL;

    for (const char *at = strstr(bytes, wanted); at != NULL; at = strstr(at + 1, wanted)) {
        last = at;
    }
    return last;
}

static Pty *show_picture(const Protocol *protocol, const char *path)
{
    Pty *pty = sit_at((PtyOptions){0}, path);

    assert_lacks(pty, "v BBC");
    pty_send(pty, protocol->answers);
    pty_expect(pty, "v BBC");
    pty_send(pty, "v");
    pty_expect_gone(pty, SECRET);
    cr_assert_not_null(last_of(pty_bytes(pty, NULL), protocol->draws));
    return pty;
}

static void decode_sixel(const char *text, uint8_t pixels[HEIGHT + BAND][WIDTH])
{
    char *at = strchr(text, '#');
    long colour = 0;

    for (int top = 0, x = 0; *at != '\033'; ++at) {
        long repeat = 1;

        while (*at == '#') {
            colour = strtol(at + 1, &at, 10);
            at += strspn(at, ";0123456789");
        }
        if (*at == '!') {
            repeat = strtol(at + 1, &at, 10);
        }
        if (*at == '$' || *at == '-') {
            top += *at == '-' ? BAND : 0;
            x = 0;
        }
        for (; *at >= '?' && repeat > 0; --repeat, ++x) {
            cr_assert(x < WIDTH && top < HEIGHT);
            for (int bit = 0; bit < BAND; ++bit) {
                if ((*at - '?') >> bit & 1) {
                    pixels[top + bit][x] = (uint8_t)colour;
                }
            }
        }
    }
}

Test(graphics, sixel_has_the_bbcs_own_pixels)
{
    static uint8_t pixels[HEIGHT + BAND][WIDTH];
    char *path = game_after("");
    const uint8_t *memory = (const uint8_t *)JMC("shot", path, "--view=red", "--raw", "-o-").out;
    int wrong = 0;

    memset(pixels, UINT8_MAX, sizeof pixels);
    decode_sixel(last_of(pty_bytes(show_picture(&sixel, path), NULL), sixel.draws), pixels);
    for (int y = 0; y < HEIGHT; ++y) {
        for (int x = 0; x < WIDTH; ++x) {
            int bits = memory[y / 8 * 640 + x / 4 * 8 + y % 8] << x % 4;

            wrong += pixels[y][x] != ((bits >> 6 & 2) | (bits >> 3 & 1));
        }
    }
    cr_assert_eq(wrong, 0);
}

Test(graphics, kitty_is_sent_the_screenshot)
{
    char *path = game_after("");
    Run shot = JMC("shot", path, "--view=red", "--scale=1", "-o-");
    size_t size = sodium_base64_ENCODED_LEN(shot.out_size, sodium_base64_VARIANT_ORIGINAL);
    char *wanted = format("%*s", (int)size, "");
    char *sent = format("%s", "");
    const char *chunk = last_of(pty_bytes(show_picture(&kitty, path), NULL), kitty.draws);

    sodium_bin2base64(wanted, size, (const uint8_t *)shot.out, shot.out_size,
                      sodium_base64_VARIANT_ORIGINAL);
    for (; chunk != NULL; chunk = strstr(chunk, "\033_G")) {
        chunk = strchr(chunk, ';') + 1;
        sent = format("%s%.*s", sent, (int)strcspn(chunk, "\033"), chunk);
    }
    cr_assert_str_eq(sent, wanted);
}

/* By the bytes, since libvterm before 0.2 takes a kitty picture for text. */
static void await_bytes(Pty *pty, size_t from, const char *text)
{
    for (int tries = 0; strstr(pty_bytes(pty, NULL) + from, text) == NULL; ++tries) {
        cr_assert_lt(tries, 6000, "\"%s\" never came", text);
        pty_run(pty, 10);
    }
}

static void check_removal(const Protocol *protocol)
{
    static const struct {
        const char *keys; /* or else a signal */
        int signal;
        const char *after; /* NULL if the program ends */
    } ways[] = {
        {"b4\rb5\r", 0, "Blue to move"},
        {" ", 0, "Red to move"},
        {NULL, SIGWINCH, "Red to move"},
        {"?", 0, "Help 1/"},
        {"qy", 0, NULL},
        {NULL, SIGTERM, NULL},
    };

    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; ++i) {
        Pty *pty = show_picture(protocol, game_after(""));
        size_t before = 0;

        pty_bytes(pty, &before);
        if (ways[i].keys != NULL) {
            pty_send(pty, ways[i].keys);
        } else {
            kill(pty_pid(pty), ways[i].signal);
        }
        if (ways[i].after != NULL) {
            await_bytes(pty, before, ways[i].after);
        } else {
            pty_finish(pty);
        }
        const char *removal = last_of(pty_bytes(pty, NULL) + before, protocol->removes);

        cr_assert_not_null(removal, "way %zu leaves the picture", i);
        cr_assert(ways[i].after != NULL || strstr(removal, protocol->draws) == NULL);
    }
}

Test(graphics, every_way_out_of_a_view_removes_its_sixels)
{
    check_removal(&sixel);
}

Test(graphics, every_way_out_of_a_view_deletes_kittys_copy)
{
    check_removal(&kitty);
}
