/* The full edition's screen. Its game is the one that screen/full/local.h declares. */
#include "core/legal.h"
#include "core/setup.h"
#include "screen/full/local.h"
#include "tests/preview/fixture.h"

#include <criterion/criterion.h>
#include <string.h>

#define DEALT "zgymgy"

static void type(const char *keys)
{
    for (; *keys != '\0'; ++keys) {
        cr_assert_neq(full_two_players_key((Input)*keys), INTENT_QUIT);
    }
}

static void deal(Rules rules)
{
    fixture_deal();
    preview_use_font(EDITION_FULL);
    local_deal(rules, SAVE_TWO_PLAYERS);
    full_two_players_open();
}

static void play(Move move)
{
    char keys[] = {(char)seat_keys[game->truth.turn],
                   (char)('a' + FILE_OF(move.from)),
                   (char)('1' + RANK_OF(move.from)),
                   '\r',
                   (char)('a' + FILE_OF(move.to)),
                   (char)('1' + RANK_OF(move.to)),
                   '\r',
                   '\0'};

    type(keys);
}

static void play_at_random(Random *dice)
{
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(&game->truth, moves);

    play(moves[random_below(dice, count)]);
}

/* Returns the x after a letter that stands at a pixel, in white, or 0. */
static int letter_at(int x, int y, char character)
{
    const uint8_t *starts = &art_letter_starts[character - FONT_FIRST];

    for (int i = 2 * starts[0]; i < 2 * starts[1] && art_letters[i] != 0; ++i, ++x) {
        for (int row = 0; row < LETTER_ROWS; ++row) {
            if (x >= SCREEN_WIDTH ||
                (preview_pixel(x, y + row) == PEN_WHITE) != (art_letters[i] >> (7 - row) & 1)) {
                return 0;
            }
        }
    }
    return x + (character == ' ' ? 3 : 1);
}

static bool says(const char *words)
{
    for (int place = 0; place < SCREEN_WIDTH * (SCREEN_HEIGHT - LETTER_ROWS + 1); ++place) {
        const char *next = words;
        int x = place % SCREEN_WIDTH;

        while (*next != '\0' && (x = letter_at(x, place / SCREEN_WIDTH, *next)) != 0) {
            ++next;
        }
        if (*next == '\0') {
            return true;
        }
    }
    return false;
}

static bool is_fresh(void)
{
    unsigned long before = screen_checksum();

    full_repaint();
    full_draw();
    return screen_checksum() == before;
}

/* A trail, or a mark that a hand-over missed, would show as a difference. */
Test(full, redrawing_what_changed_gives_the_same_as_drawing_it_all)
{
    static const char keys[] = "\r\x1b\x88\x89\x8a\x8b\x8b\x8b pppprsvo";
    Random dice;

    random_seed(&dice, 2);
    deal(RULE_OFFICERS_NEEDED);
    type("zrgymrgy");
    preview_watch(NULL, NULL);
    for (int turn = 0; turn < 120 && game->truth.phase != PHASE_OVER; ++turn) {
        type("zm");
        for (int i = 0; i < 3; ++i) {
            type((char[]){keys[random_below(&dice, sizeof keys - 1)], '\0'});
        }
        cr_assert(is_fresh(), "turn %d", turn);
        type(" ");
        play_at_random(&dice);
        cr_assert(is_fresh(), "turn %d", turn);
    }
    cr_assert_gt(dossier->battles, 10);
    type("zmxy");
    cr_assert(game->truth.phase == PHASE_OVER && is_fresh());
}

Test(full, a_key_in_any_frame_of_a_battle_leaves_no_trace)
{
    unsigned long at_rest = 0;

    for (int frame = 0; frame < 150; frame += 7) {
        deal(0);
        type(DEALT "zb4\rb5");
        fixture.interrupt_at = frame == 0 ? -1 : frame;
        type("\r");
        at_rest = frame == 0 ? screen_checksum() : at_rest;
        cr_assert_eq(screen_checksum(), at_rest, "frame %d", frame);
        cr_assert(frame == 0 || frame > 26 || fixture.frames == frame + 1, "cut short");
    }
}

Test(full, the_panel_tells_each_enemy_pieces_history)
{
    deal(0);
    type(DEALT "za5");
    cr_assert(says("Has not moved") && says("Can be"));
    type("b4\rb5\rme5\re4\rze4");
    cr_assert(says("Beat Major general") && says("Blue won at e4") && says("Red won at b5"));
    cr_assert(says("Blue has lost 1") && says("Blue moved e5-e4"));
    type("pp");
    cr_assert(says("Lieutenant general?"));
    type("c4\rc7\rmc7");
    cr_assert(says("Plane"));
    type("l");
    cr_assert(says("at b5") && says("at e4") && says("at c7"));
}

Test(full, a_replay_is_the_same_film_and_changes_nothing)
{
    deal(0);
    type(DEALT "zb4\rb5\r");

    int frames = fixture.frames;
    unsigned long at_rest = screen_checksum();
    type("r");
    cr_assert_eq(fixture.frames, 2 * frames);
    cr_assert_eq(screen_checksum(), at_rest);
    cr_assert_str_eq(fixture.sounds, "0333103");
}

Test(full, a_draw_is_offered_declined_and_agreed_and_a_rematch_follows)
{
    deal(RULE_MINE_SURVIVES);
    type(DEALT "zoyb4\rb5\rm");
    cr_assert(says("Red offers a draw"));
    type("on");
    cr_assert(!says("offers a draw"));
    type("oye5\re4\rzb5\rb6\rm");
    cr_assert(!says("offers a draw"), "a move declines");
    type("oye4\re3\rzo");
    cr_assert(says("Accept the draw?"));
    type("y");
    cr_assert(game->truth.winner == DRAW && says("By agreement") && !says("RETURN"));
    type("ny");
    cr_assert(game->truth.phase == PHASE_SETUP && game->truth.rules == RULE_MINE_SURVIVES);
    cr_assert_eq(dossier->battles, 0);
}

Test(full, the_victory_turns_every_piece_over)
{
    deal(0);
    type(DEALT "zxy");
    cr_assert_geq(fixture.frames, 2 * ARMY_SIZE);
    cr_assert_leq(fixture.frames, 4 * 50);
    cr_assert_str_eq(fixture.sounds, "333332");
    cr_assert(says("By resignation") && is_fresh());
}

Test(full, a_named_formation_serves_either_side_unless_a_rule_forbids_it)
{
    deal(0);
    type("zc2\ra1\rks4back FLAG\r");
    cr_assert(says("Back flag") && says("Saved"));
    type("\033gymk5");
    cr_assert(says("That is not a formation"));
    type("4");
    for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
        cr_assert_eq(TYPE_OF(game->truth.board[setup_square(BLUE, i)]),
                     TYPE_OF(game->truth.board[setup_square(RED, i)]));
    }
    deal(RULE_NO_BACK_FLAG);
    type("zk4");
    cr_assert(says("breaks this game's rules"));
}

Test(full, a_resumed_game_remembers_all_that_both_players_knew)
{
    unsigned long screens[SIDE_COUNT];
    Random dice;

    random_seed(&dice, 3);
    deal(0);
    type(DEALT "za8p ");
    preview_watch(NULL, NULL);
    while (dossier->battles < 8) {
        play_at_random(&dice);
    }
    type("zmsy ");
    cr_assert_eq(scoresheet_check(sheet, scoresheet_seal(sheet, bookmark, game)), SAVE_SOUND);
    for (int pass = 0; pass < 2; ++pass) {
        full_two_players_open();
        for (Side side = RED; side < SIDE_COUNT; ++side) {
            local_look(side);
            full_draw();
            cr_assert(pass == 0 || screen_checksum() == screens[side]);
            screens[side] = screen_checksum();
        }
        memset(dossier, 0, sizeof *dossier);
        memset(game, 0, sizeof *game);
        local_resume();
    }
}

/* The preview asserts that no letter runs past its margin. */
Test(full, every_message_and_name_fits)
{
    deal(RULE_ALL);
    type(DEALT "z?\r z");
    for (Notice notice = 0; notice < NOTICE_COUNT; ++notice) {
        seat->notice = notice;
        full_draw();
    }
    seat->notice = NOTICE_NONE;
    seat->cursor[RED] = SQUARE(0, 4);
    for (PieceType kind = 0; kind < TYPE_COUNT; ++kind) {
        dossier->record[0] = kind;
        dossier->guess[0] = kind;
        full_draw();
    }
    dossier->battles = MOST_BATTLES - 1;
    memset(dossier->battle, OUTCOME_BOTH << BATTLE_OUTCOME_SHIFT, sizeof dossier->battle);
    memset(view->seen.board, EMPTY, sizeof view->seen.board);
    type("l");
    cr_assert(says("Both fell at a1"));
    view->seen.phase = PHASE_OVER;
    full_offer = BLUE;
    for (Reason reason = 0; reason < BBC_REASON_COUNT; ++reason) {
        view->seen.reason = reason;
        view->seen.winner = reason % (DRAW + 1);
        full_repaint();
        full_draw();
    }
    cr_assert(says("Blue wants a rematch") && says("Red has lost 23"));
}

Test(full, a_lone_blue_player_is_at_the_bottom_and_can_cover_the_army)
{
    unsigned long covered = 0;

    for (int stock = 0; stock < STOCK_COUNT; ++stock) {
        deal(0);
        setup_deploy(game->truth.board, BLUE, stock_formations[stock]);
        local_look(BLUE);
        full_open(BLUE, 0);
        full_draw();
        cr_assert_eq(preview_pixel(20, 210), PEN_BLUE);
        full_key(INPUT_UP);
        cr_assert_eq(seat->cursor[BLUE], SQUARE(4, 3));
        for (const char *key = " zn\rkgy"; *key != '\0'; ++key) {
            cr_assert_eq(full_key((Input)*key), INTENT_NONE);
            full_draw();
            covered = covered == 0 ? screen_checksum() : covered;
            cr_assert_eq(screen_checksum(), covered);
        }
        full_key('M');
        full_draw();
        cr_assert_neq(screen_checksum(), covered);
    }
}

Test(full_secrecy, space_hides_the_view_whatever_is_open)
{
    static const char *const openers[] = {"z ",     "z? ", "z?\r ",   "zs ",   "zq ",
                                          "zc4\r ", "zl ", "ze4ppp ", "za8p ", "zo "};

    deal(0);
    type(DEALT "zb4\rb5\rme5\re4\r");
    unsigned long public_screen = screen_checksum();
    for (size_t i = 0; i < sizeof openers / sizeof openers[0]; ++i) {
        type(openers[i]);
        cr_assert_eq(screen_checksum(), public_screen, "after opener %zu", i);
    }
    deal(0);
    public_screen = screen_checksum();
    type("zk ");
    cr_assert_eq(screen_checksum(), public_screen);
}

Test(full_secrecy, a_view_depends_on_neither_the_enemys_army_nor_its_guesses)
{
    unsigned long first = 0;

    for (int stock = 0; stock < STOCK_COUNT; ++stock) {
        deal(0);
        setup_deploy(game->truth.board, BLUE, stock_formations[stock]);
        game->truth.board[SQUARE(1, 4)] = PIECE(BLUE, stock % 2 ? MAJOR : CAPTAIN);
        game->truth.board[SQUARE(4, 4)] = PIECE(BLUE, stock % 2 ? SPY : CAVALRY);
        type(DEALT "zb4\rb5\rmb5");
        type(&"pppp"[stock]);
        type("e5\re4\rzc4\rc6");
        first = stock == 0 ? fixture.film ^ screen_checksum() : first;
        cr_assert_eq(fixture.film ^ screen_checksum(), first);
    }
}

/* Whatever fights, a verdict looks and sounds the same, in the move, its replay and the log. */
Test(full_secrecy, a_battle_shows_nothing_but_its_outcome)
{
    unsigned long films[OUTCOME_BOTH + 1] = {0};

    for (int pair = 0; pair < MINE * TYPE_COUNT; pair += 7) {
        deal(0);
        game->truth.board[SQUARE(1, 3)] = PIECE(RED, (PieceType)(pair / TYPE_COUNT));
        game->truth.board[SQUARE(1, 4)] = PIECE(BLUE, (PieceType)(pair % TYPE_COUNT));
        type(DEALT "zb4\rb5\rrl");

        unsigned long seen = fixture.film ^ screen_checksum();
        unsigned long *first = &films[game->truth.last.outcome];
        *first = *first == 0 ? seen : *first;
        cr_assert_eq(seen, *first, "pair %d", pair);
    }
    cr_assert(films[OUTCOME_WON] && films[OUTCOME_LOST] && films[OUTCOME_BOTH]);
}
