#include "tests/preview/fixture.h"

#include "screen/two_players.h"

#include <criterion/criterion.h>
#include <string.h>
#include <zlib.h>

Fixture fixture;

/* These four take the place of preview/machine.c. */

bool machine_interrupted(void)
{
    return fixture.frames == fixture.interrupt_at;
}

void machine_sound(Sound sound)
{
    size_t count = strlen(fixture.sounds);

    fixture.film = crc32(fixture.film, &sound, 1);
    if (count + 1 < sizeof fixture.sounds) {
        fixture.sounds[count] = (char)('0' + sound);
    }
}

bool machine_toggle_mute(void)
{
    return true;
}

SaveResult machine_save(void)
{
    ++fixture.saves;
    return fixture.disc;
}

static void film(void *unused)
{
    (void)unused;
    ++fixture.frames;
    fixture.film = crc32(fixture.film, preview_screen, sizeof preview_screen);
}

void fixture_open(const Game *game)
{
    fixture = (Fixture){.game = *game};
    hotseat_open(&fixture.game, &fixture.view, &fixture.seat);
    preview_draw(&fixture.view, &fixture.seat);
    preview_watch(film, NULL);
}

void fixture_deal(void)
{
    Game game;

    hotseat_deal(&game, 0);
    fixture_open(&game);
}

void fixture_load(const char *text, uint16_t ply)
{
    static Record record;
    Error error;
    Game game;

    cr_assert(record_parse(&record, "test", (const uint8_t *)text, strlen(text), &error), "%s",
              error.text);
    record_game_at(&record, ply, &game);
    fixture_open(&game);
}

void fixture_type(const char *keys)
{
    for (; *keys != '\0'; ++keys) {
        cr_assert(two_players_key(&fixture.game, &fixture.view, &fixture.seat, &fixture.rng,
                                  (Input)*keys));
    }
}

void fixture_move(Move move)
{
    char keys[] = "za1\ra1\r";

    keys[0] = fixture.game.truth.turn == RED ? 'z' : 'm';
    keys[1] = (char)('a' + FILE_OF(move.from));
    keys[2] = (char)('1' + RANK_OF(move.from));
    keys[4] = (char)('a' + FILE_OF(move.to));
    keys[5] = (char)('1' + RANK_OF(move.to));
    fixture_type(keys);
}

unsigned long screen_checksum(void)
{
    return crc32(0, preview_screen, sizeof preview_screen);
}

bool screen_is_fresh(void)
{
    unsigned long before = screen_checksum();

    two_players_show(&fixture.view, &fixture.seat);
    return screen_checksum() == before;
}

static bool cell_shows(int column, int row, char character)
{
    for (int y = 0; y < GLYPH_ROWS; ++y) {
        unsigned bits = 0;

        for (int x = 0; x < GLYPH_WIDTH; ++x) {
            bits = bits << 1 | (preview_pixel(column * CHARACTER_SIZE + x,
                                              row * CHARACTER_SIZE + 1 + y) == PEN_WHITE);
        }
        if (bits != art_font[(character - FONT_FIRST) * GLYPH_ROWS + y]) {
            return false;
        }
    }
    return true;
}

bool screen_says(const char *words)
{
    int length = (int)strlen(words);

    for (int row = 0; row < TEXT_ROWS; ++row) {
        for (int column = 0; column + length <= TEXT_COLUMNS; ++column) {
            int matched = 0;

            while (matched < length && cell_shows(column + matched, row, words[matched])) {
                ++matched;
            }
            if (matched == length) {
                return true;
            }
        }
    }
    return false;
}
