#include "core/legal.h"
#include "core/setup.h"
#include "screen/screen.h"
#include "screen/two_players.h"
#include "tests/preview/fixture.h"

#include <criterion/criterion.h>
#include <string.h>

/* Red's major general faces Blue's captain, with Red's plane beside them. */
static const char skirmish[] = "jmc 1\nposition\n"
                               ". . b:gen . .\n. . . . . .\n. . . . . .\n. b:cap . . b:col .\n"
                               ". r:mjg r:pln . r:spy .\n. . . . . .\n. . . . . .\n. . r:min . .\n";

Test(screen, memory_is_laid_out_as_in_mode_1)
{
    preview_plot(0, 0, PEN_RED);
    preview_plot(7, 3, PEN_BLUE);
    preview_plot(317, 223, PEN_WHITE);
    cr_assert_eq(preview_screen[0], 0x08);
    cr_assert_eq(preview_screen[8 + 3], 0x10);
    cr_assert_eq(preview_screen[SCREEN_BYTES - 1], 0x44);
    cr_assert_eq(preview_pixel(7, 3), PEN_BLUE);
}

Test(screen, each_square_is_found_from_its_pixels)
{
    int pixels[BOARD_CELLS] = {0};

    for (int y = 0; y < SCREEN_HEIGHT; ++y) {
        for (int x = 0; x < SCREEN_WIDTH; ++x) {
            if (preview_square_at(x, y) != NO_SQUARE) {
                ++pixels[preview_square_at(x, y)];
            }
        }
    }
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        cr_assert_eq(pixels[square], is_square(square) * (IS_HQ(square) ? 48 : 24) * 24);
    }
}

Test(screen, an_icons_pixels_are_those_that_are_drawn)
{
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        gfx_clear_screen();
        gfx_window(0, 0);
        gfx_stamp(type, PEN_WHITE);
        for (int i = 0; i < FACE_SIZE * FACE_SIZE; ++i) {
            int x = i % FACE_SIZE;
            int y = i / FACE_SIZE;

            cr_assert_eq(preview_icon_pixel(type, x, y),
                         preview_pixel(FACE_LEFT + x, FACE_TOP + y) == PEN_WHITE);
        }
    }
}

/* A trail, or a pixel of an icon that was hidden, would show as a difference. */
Test(screen, redrawing_what_changed_gives_the_same_as_drawing_it_all)
{
    static const char keys[] = "\r\r\x1b\x88\x89\x8a\x8b zmnrgsvx";
    Random dice;

    random_seed(&dice, 1);
    fixture_deal();
    while (fixture.game.truth.phase != PHASE_OVER) {
        char key[] = {keys[random_below(&dice, sizeof keys - 1)], '\0'};
        Move moves[MAX_MOVES];
        uint8_t count = legal_moves(&fixture.game.truth, moves);

        fixture_type(key);
        cr_assert(screen_is_fresh());
        if (key[0] == 'g' && random_below(&dice, 4) == 0) {
            fixture_type("y");
        } else if (count > 0 && random_below(&dice, 3) == 0) {
            fixture_type("  ");
            fixture.interrupt_at = fixture.frames + 2 + random_below(&dice, 60);
            fixture_move(moves[random_below(&dice, count)]);
        }
        cr_assert(screen_is_fresh());
    }
}

Test(screen, a_piece_glides_a_pixel_a_frame_and_a_key_cuts_it_short)
{
    fixture_load(skirmish, 0);
    fixture_move((Move){SQUARE(2, 3), SQUARE(2, 6), NO_BATTLE});
    /* One frame as it is lifted, then three squares and the river. */
    cr_assert_eq(fixture.frames, 1 + 3 * 24 + 16);
    cr_assert_str_eq(fixture.sounds, "0");

    unsigned long at_rest = screen_checksum();
    fixture_load(skirmish, 0);
    fixture.interrupt_at = 30;
    fixture_move((Move){SQUARE(2, 3), SQUARE(2, 6), NO_BATTLE});
    cr_assert_eq(fixture.frames, 31);
    cr_assert_eq(screen_checksum(), at_rest);
}

Test(screen, a_fixed_view_loses_its_marks_when_the_move_is_played)
{
    fixture_load(skirmish, 0);
    fixture_type("zc4\rc7");
    cr_assert_eq(screen_key(&fixture.seat, &fixture.view, INPUT_RETURN), INTENT_MOVE);
    game_play(&fixture.game, fixture.seat.from, fixture.seat.to);
    game_view(&fixture.game, &fixture.view, RED);
    screen_move(&fixture.view);
    screen_status = "WAITING FOR 12\n\n";
    screen_draw(&fixture.view, &fixture.seat);
    cr_assert(screen_says("WAITING FOR 12") && screen_says("BLUE TO MOVE"));
    two_players_draw(&fixture.view, &fixture.seat);
    cr_assert(screen_is_fresh());
}

Test(panel, it_tells_the_turn_the_piece_the_last_battle_and_the_result)
{
    fixture_load(skirmish, 0);
    cr_assert(screen_says("RED TO MOVE") && screen_says("RED, PRESS Z"));
    fixture_type("zc4");
    cr_assert(screen_says("PLANE") && screen_says("YOUR LOSSES"));
    fixture_type("b4\rb5\r");
    cr_assert(screen_says("B4-B5") && screen_says("RED WON") && screen_says("BLUE, PRESS M"));
    fixture_type("me5\rd5\rz");
    cr_assert(screen_says("E5-D5") && screen_says("BATTLE B5") && screen_says("RED WON"));
    fixture_type("xy");
    cr_assert(screen_says("BLUE WINS") && screen_says("BY RESIGNATION"));
    cr_assert_str_eq(fixture.sounds, "0102");
}

/* The preview asserts that no character runs off the screen. */
Test(panel, every_message_fits_and_is_wiped_by_the_next)
{
    fixture_deal();
    fixture_type("z");
    for (Notice notice = NOTICE_COUNT; notice-- > 0;) {
        fixture.seat.notice = notice;
        two_players_draw(&fixture.view, &fixture.seat);
        cr_assert(screen_is_fresh());
    }
    fixture.view.seen.phase = PHASE_OVER;
    for (Reason reason = 0; reason < BBC_REASON_COUNT; ++reason) {
        fixture.view.seen.reason = reason;
        fixture.view.seen.winner = reason % (DRAW + 1);
        two_players_draw(&fixture.view, &fixture.seat);
        cr_assert(screen_is_fresh());
    }
}

Test(panel, a_whole_army_of_losses_fits_above_the_keys)
{
    fixture_deal();
    fixture_type("z");
    memset(fixture.view.seen.board, EMPTY, sizeof fixture.view.seen.board);
    two_players_draw(&fixture.view, &fixture.seat);
    fixture_type(" ");
    cr_assert(screen_is_fresh());
}

Test(saving, it_asks_first_and_says_how_it_went)
{
    static const char *const words[] = {"GAME SAVED", "DISC FULL", "WRITE-PROTECTED", "DISC ERROR"};

    fixture_deal();
    fixture_type("snysz y");
    cr_assert_eq(fixture.saves, 0);
    for (fixture.disc = SAVE_DONE; fixture.disc <= SAVE_FAILED; ++fixture.disc) {
        fixture_type("SY");
        cr_assert(screen_says(words[fixture.disc]));
    }
    cr_assert_eq(fixture.saves, 4);
}

Test(help, it_follows_the_house_rules_and_any_key_closes_it)
{
    fixture_deal();
    fixture_type("z");

    unsigned long own_view = screen_checksum();
    fixture_type("?");
    cr_assert(screen_says("ENGINEER BEATS TANK") && screen_says("FALL WITH IT"));
    fixture_type("n");
    cr_assert_eq(screen_checksum(), own_view);
    fixture.view.seen.rules = RULE_TANK_BEATS_ENGINEER | RULE_MINE_SURVIVES;
    fixture_type("?");
    cr_assert(!screen_says("ENGINEER BEATS TANK") && screen_says("LOSE TO IT"));
}

Test(secrecy, space_hides_the_view_whatever_is_open)
{
    static const char *const openers[] = {"z ", "z? ", "zs ", "zq ", "zb4\r ", "znr "};

    fixture_deal();
    unsigned long public_screen = screen_checksum();
    for (size_t i = 0; i < sizeof openers / sizeof openers[0]; ++i) {
        fixture_type(openers[i]);
        cr_assert_eq(screen_checksum(), public_screen, "after '%s'", openers[i]);
    }
}

Test(secrecy, a_view_does_not_depend_on_the_enemys_army)
{
    unsigned long first = 0;

    for (int stock = 0; stock < STOCK_COUNT; ++stock) {
        fixture_deal();
        setup_deploy(fixture.game.truth.board, BLUE, stock_formations[stock]);
        fixture_type("zgymgyzc4\rc6");
        first = stock == 0 ? screen_checksum() : first;
        cr_assert_eq(screen_checksum(), first);
    }
}

/* Whatever fights, a verdict looks and sounds the same from the move's last key on. */
Test(secrecy, a_battle_shows_nothing_but_its_outcome)
{
    unsigned long films[OUTCOME_BOTH + 1] = {0};

    for (int pair = 0; pair < MINE * TYPE_COUNT; pair += 5) {
        fixture_load(skirmish, 0);
        fixture.game.truth.board[SQUARE(1, 3)] = PIECE(RED, (PieceType)(pair / TYPE_COUNT));
        fixture.game.truth.board[SQUARE(1, 4)] = PIECE(BLUE, (PieceType)(pair % TYPE_COUNT));
        fixture_move((Move){SQUARE(1, 3), SQUARE(1, 4), NO_BATTLE});

        unsigned long seen = fixture.film ^ screen_checksum();
        unsigned long *first = &films[fixture.game.truth.last.outcome];
        *first = *first == 0 ? seen : *first;
        cr_assert_eq(seen, *first, "pair %d", pair);
    }
    cr_assert(!films[NO_BATTLE] && films[OUTCOME_WON] && films[OUTCOME_LOST] &&
              films[OUTCOME_BOTH]);
}
