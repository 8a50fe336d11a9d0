/* Messages as text, and what chat and mail do to them. */
#include "tests/peer/pair.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static Pair pair;
static Peer *const red = &pair.end[RED];
static Peer *const blue = &pair.end[BLUE];
static Peer copy;

static void finish(void)
{
    pair_free(&pair);
    peer_free(&copy);
}

TestSuite(letters, .fini = finish);

static char *letter_of(const Peer *peer)
{
    char *letter = letter_write(peer);
    char *kept = format("%s", letter);

    free(letter);
    return kept;
}

static Arrival take(Peer *peer, const char *text)
{
    return letter_take(peer, text, strlen(text)).arrival;
}

static char *move_by_letter(Style style)
{
    Side side = pair.referee.truth.turn;

    cr_assert(pair_move(&pair, pair_choose(&pair, style)));
    return letter_of(&pair.end[side]);
}

/* Wraps the text anew, in lower case, quoted twice, with CRLF and no-break spaces. */
static char *maul(const char *text)
{
    char *mauled = format("%*s", 8 * (int)strlen(text), "");
    char *at = mauled;

    for (size_t i = 0; text[i] != '\0'; ++i) {
        at += i % 17 == 0 ? sprintf(at, "\r\n> >\xC2\xA0") : 0;
        *at++ = (char)(text[i] == '\n' ? ' ' : tolower(text[i]));
    }
    *at = '\0';
    return format(
        "Your turn! The JMC UI is nice.\r\nOn Monday, Aiko wrote:%s\r\nSee you, 10 o'clock",
        mauled);
}

Test(letters, a_whole_game_survives_the_mail_and_keeps_to_its_sizes)
{
    const char *name = "一二三四五六七八九十一二三四五六七八九十一二三四五";

    pair_init(&pair, 5, 0);
    pair_deploy(&pair);
    for (Side side = RED; peer_stage(red) < PEER_AUDITED || peer_stage(blue) < PEER_AUDITED;
         side = OPPONENT(side)) {
        Peer *end = &pair.end[side];

        if (!peer_introduce(end, &pair.terms, name) && peer_stage(end) == PEER_TO_MOVE) {
            move_by_letter(STYLE_ATTACK);
        }

        char *letter = letter_of(end);
        cr_assert_leq(strlen(letter), end->state.count <= 3 ? 2000 : 500);
        cr_assert_eq(strstr(letter, format("JMC game %s: ", game_code(end->state.game).text)),
                     letter);
        cr_assert_eq(take(&pair.end[OPPONENT(side)], maul(letter)), ARRIVAL_DUE);
    }
    cr_assert(peer_stage(red) == PEER_AUDITED && peer_stage(blue) == PEER_AUDITED);
    cr_assert((*letter_of(red) == '\0') != (*letter_of(blue) == '\0'), "only the last is owed");
}

Test(letters, the_longest_move_is_within_500_characters)
{
    Message message = {.kind = MESSAGE_MOVE,
                       .number = MAX_PLIES + 1,
                       .offers_draw = true,
                       .attacks = true,
                       .key_count = MOST_NEW_KEYS,
                       .sender = BLUE};
    Encoded encoded;

    pair_start(&pair, 1, 0);
    pair_play(&pair, STYLE_ANY, 1);
    message_encode(&message, &blue->sending, &blue->state.chain, &encoded);
    transcript_add(&blue->transcript, &message, &encoded, &blue->state.chain);
    ++blue->state.count;
    cr_assert_not_null(strstr(letter_of(blue), "move 4600, Blue plays a1-a1 and offers a draw."));
    cr_assert_leq(strlen(letter_of(blue)), 500);
}

Test(letters, any_one_wrong_or_missing_character_is_refused_and_changes_nothing)
{
    pair_start(&pair, 2, 0);
    pair_play(&pair, STYLE_ATTACK, 4);

    char *letter = move_by_letter(STYLE_ATTACK);
    for (size_t at = (size_t)(strchr(letter, '\n') - letter); letter[at] != '\0'; ++at) {
        if (letter[at] != '\n') {
            char wrong = letter[at] == 'A' ? 'B' : 'A';

            cr_assert_neq(take(blue, format("%.*s%c%s", (int)at, letter, wrong, letter + at + 1)),
                          ARRIVAL_DUE);
            cr_assert_neq(take(blue, format("%.*s", (int)at, letter)), ARRIVAL_DUE);
        }
    }
    cr_assert_eq(blue->transcript.count, 6);
    cr_assert_eq(take(blue, format("%.90s\n%s", letter, letter)), ARRIVAL_DUE);
}

Test(letters, each_wrong_message_is_told_apart)
{
    static Pair other;

    pair_start(&pair, 2, 0);
    pair_start(&other, 3, 0);
    copy_end(&copy, blue, blue->transcript.count);

    char *first = move_by_letter(STYLE_ANY);
    cr_expect_eq(take(blue, "hello"), ARRIVAL_NONE);
    cr_expect_eq(take(red, first), ARRIVAL_OWN);
    cr_expect_eq(take(&other.end[BLUE], first), ARRIVAL_FOREIGN);
    cr_expect_eq(take(blue, format("%.200s", first)), ARRIVAL_DAMAGED);
    cr_expect_eq(take(blue, first), ARRIVAL_DUE);
    cr_expect_eq(take(blue, first), ARRIVAL_REPEAT);

    char *second = move_by_letter(STYLE_ANY);
    take(red, second);
    cr_expect_eq(take(&copy, move_by_letter(STYLE_ANY)), ARRIVAL_EARLY);
    cr_expect_eq(take(&copy, second), ARRIVAL_FORGOTTEN);

    Encoded altered = last_message(red);
    altered.bytes[12] ^= 1;
    cr_expect_eq(peer_take(blue, &altered), ARRIVAL_FORGED);
    pair_free(&other);
}

Test(letters, a_thread_brings_an_older_copy_up_to_date)
{
    const char *thread = "";

    pair_start(&pair, 2, 0);
    copy_end(&copy, red, red->transcript.count);
    for (int ply = 0; ply < 8; ++ply) {
        thread = format("%s\n%s", move_by_letter(STYLE_ATTACK), thread);
        cr_assert_eq(take(&pair.end[pair.referee.truth.turn], thread), ARRIVAL_DUE);
    }
    cr_assert_eq(take(&copy, thread), ARRIVAL_DUE);
    cr_assert_eq(copy.state.plies, 8);
    cr_assert_arr_eq(&copy.state.chain, &red->state.chain, HASH_SIZE);
}

Test(letters, an_ending_quotes_the_note_that_an_older_copy_lacks)
{
    for (int resigns = 0; resigns < 2; ++resigns) {
        pair_start(&pair, 2, 0);
        pair_play(&pair, STYLE_ANY, 1);
        copy_end(&copy, red, red->transcript.count);
        cr_assert(resigns ? peer_call(red, (Ending){BLUE, REASON_RESIGNATION})
                          : peer_offer_draw(red));
        take(blue, letter_of(red));
        peer_offer_draw(blue);
        cr_assert_leq(strlen(letter_of(blue)), 500);
        cr_assert_eq(take(&copy, letter_of(blue)), ARRIVAL_DUE);
        cr_assert_eq(peer_stage(&copy), PEER_AUDITED);
        finish();
    }
}

Test(letters, two_messages_for_one_turn_are_noticed)
{
    pair_start(&pair, 2, 0);
    copy_end(&copy, red, red->transcript.count);

    Move other = {SQUARE(1, 3), SQUARE(1, 4), NO_BATTLE};
    cr_assert(pair_move(&pair, (Move){SQUARE(4, 3), SQUARE(4, 4), NO_BATTLE}));

    char *letter = letter_of(red);
    cr_assert(peer_move(&copy, other.from, other.to, 0));
    cr_expect_eq(take(blue, format("%s%s", letter, letter_of(&copy))), ARRIVAL_FORK);
    cr_expect_eq(take(blue, letter), ARRIVAL_DUE);
    cr_expect_eq(take(blue, letter_of(&copy)), ARRIVAL_FORK);
    cr_expect_eq(take(&copy, letter), ARRIVAL_FORK);
    cr_expect_eq(blue->state.plies, 1);
}

Test(letters, an_invitation_is_not_taken_from_a_game_under_way_or_a_newer_version)
{
    Message message;
    Encoded encoded;

    pair_init(&pair, 2, 0);
    pair_deploy(&pair);
    peer_draft_introduction(red, &pair.terms, "", &message);
    ++message.version;
    message_encode(&message, NULL, NULL, &encoded);
    cr_expect_eq(peer_take(blue, &encoded), ARRIVAL_UNSUPPORTED);

    peer_introduce(red, &pair.terms, "");
    char *invitation = letter_of(red);
    pair_introduce(&pair);
    peer_init(&copy, BLUE);
    cr_expect_eq(take(&copy, format("%s%s", letter_of(blue), invitation)), ARRIVAL_FOREIGN);
    cr_expect_eq(take(&copy, invitation), ARRIVAL_DUE);
}
