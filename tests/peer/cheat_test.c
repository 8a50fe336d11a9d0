/* Blue cheats, with messages that are authentic, and Red must name the cheat and keep its army. */
#include "core/legal.h"
#include "core/setup.h"
#include "tests/peer/pair.h"

#include <criterion/criterion.h>
#include <string.h>

static Pair pair;
static Peer *const honest = &pair.end[RED];
static Peer *const cheat = &pair.end[BLUE];

static void start(void)
{
    pair_start(&pair, 7, 0);
    pair_play(&pair, STYLE_ANY, 1);
}

static void finish(void)
{
    pair_free(&pair);
}

TestSuite(cheats, .fini = finish);

static Message draft_move(Style style)
{
    Move move = pair_choose(&pair, style);
    Message message;

    peer_draft_move(cheat, move.from, move.to, &message);
    cr_assert_eq(message.attacks, style == STYLE_ATTACK);
    return message;
}

static Message draft_end(Winner winner, Reason reason, bool reveals)
{
    return (Message){.kind = MESSAGE_END,
                     .sender = BLUE,
                     .game = cheat->state.game,
                     .number = cheat->state.count,
                     .verdict = cheat->state.position.last.outcome,
                     .ending = {winner, reason},
                     .reveals = reveals,
                     .reveal = cheat->army.secret};
}

static void send(Message message)
{
    peer_send(cheat, &message);
    pair_deliver(&pair, BLUE);
}

/* Brings the audit on: Red moves if it must, and Blue resigns and reveals. */
static void resign(void)
{
    cr_assert_eq(honest->offence.cheat, CHEAT_NONE, "%s", cheat_name(honest->offence.cheat));
    if (peer_stage(honest) == PEER_TO_MOVE) {
        Position position = army_position(&honest->army, &honest->state);
        Move moves[MAX_MOVES];
        uint8_t i = legal_moves(&position, moves);

        while (position.board[moves[--i].to] != EMPTY) {
        }
        cr_assert(peer_move(honest, moves[i].from, moves[i].to, 0));

        /* The cheat's own end must take the move as it comes. */
        Encoded encoded = last_message(honest);
        Message message;
        message_decode(&encoded, &message);
        public_settle(&cheat->state, message.verdict);
        public_add(&cheat->state, &message, &encoded);
    }
    send(draft_end(RED, REASON_RESIGNATION, true));
}

static void expect_caught(Cheat kind, uint16_t ply)
{
    static Peer reloaded;
    Ending ending;
    char *letter = letter_write(honest);

    cr_assert_str_eq(cheat_name(honest->offence.cheat), cheat_name(kind));
    cr_assert_eq(honest->offence.ply, ply, "at ply %u", honest->offence.ply);
    cr_assert(peer_result(honest, &ending) && ending.winner == RED &&
              ending.reason == REASON_FORFEIT);
    cr_assert_not(honest->revealed[RED]);
    cr_assert_str_empty(letter);
    free(letter);

    cr_assert(copy_end(&reloaded, honest, honest->transcript.count), "the evidence is kept");
    reloaded.time_left_ms = honest->time_left_ms;
    peer_reply(&reloaded);
    cr_assert_eq(reloaded.offence.cheat, kind);
    peer_free(&reloaded);
}

static PieceType *find_type(PieceType *formation, PieceType type)
{
    return memchr(formation, type, ARMY_SIZE);
}

Test(cheats, an_illegal_army)
{
    pair_init(&pair, 7, 0);
    *find_type(pair.formation[BLUE], SPY) = GENERAL;
    pair_deploy(&pair);
    pair_introduce(&pair);
    pair_play(&pair, STYLE_ANY, 1);
    resign();
    expect_caught(CHEAT_ILLEGAL_ARMY, 0);
}

Test(cheats, an_army_of_no_known_types, .init = start)
{
    cheat->army.secret.formation[0] = 0xFF;
    resign();
    expect_caught(CHEAT_CHANGED_PIECE, 0);
}

Test(cheats, a_piece_changed_in_mid_game, .init = start)
{
    PieceType *spy = find_type(cheat->army.secret.formation, SPY);

    *find_type(cheat->army.secret.formation, GENERAL) = SPY;
    *spy = GENERAL;
    resign();
    expect_caught(CHEAT_CHANGED_PIECE, 0);
}

/* Makes the piece on a square move as a plane. */
static Message draft_flight(Square from, Square to)
{
    Message message;

    cr_assert_neq(TYPE_OF(pair.referee.truth.board[from]), PLANE);
    peer_draft_move(cheat, from, to, &message);
    return message;
}

Test(cheats, a_move_that_another_piece_could_make, .init = start)
{
    send(draft_flight(SQUARE(0, 4), SQUARE(0, 0)));
    resign();
    expect_caught(CHEAT_ILLEGAL_MOVE, 2);
}

Test(cheats, a_move_that_no_piece_could_make, .init = start)
{
    send(draft_flight(SQUARE(0, 4), SQUARE(5, 0)));
    expect_caught(CHEAT_ILLEGAL_MOVE, 2);
}

Test(cheats, more_planes_than_an_army_has)
{
    pair_init(&pair, 7, 0);
    memset(pair.formation[BLUE], PLANE, ARMY_SIZE);
    pair_deploy(&pair);
    pair_introduce(&pair);
    pair_play(&pair, STYLE_ATTACK, 40);
    expect_caught(CHEAT_IMPOSSIBLE_PLAY, honest->state.plies);
}

Test(cheats, a_table_rigged_in_an_entry_that_was_never_read, .init = start)
{
    Message message = draft_move(STYLE_ATTACK);
    PieceType unread = TYPE_OF(pair.referee.truth.board[message.to]) == SPY ? TANK : SPY;

    message.table[unread] ^= OUTCOME_BOTH;
    send(message);
    resign();
    expect_caught(CHEAT_RIGGED_TABLE, 2);
}

Test(cheats, a_table_of_nonsense_cannot_be_tried_again, .init = start)
{
    static Peer second_try;
    Message honest_move = draft_move(STYLE_ATTACK);
    Message message = honest_move;

    copy_end(&second_try, cheat, cheat->transcript.count);
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        message.table[type] ^= 0x80;
    }
    send(message);
    peer_send(&second_try, &honest_move);

    Encoded encoded = last_message(&second_try);
    cr_assert_neq(peer_take(honest, &encoded), ARRIVAL_DUE);
    expect_caught(CHEAT_RIGGED_TABLE, 2);
    peer_free(&second_try);
}

Test(cheats, a_rigged_key)
{
    Message answer;

    pair_init(&pair, 7, 0);
    pair_deploy(&pair);
    peer_introduce(honest, &pair.terms, "");
    pair_deliver(&pair, RED);
    peer_draft_introduction(cheat, NULL, "", &answer);
    answer.keys[22] =
        transfer_key(&cheat->army.transfer, (KeyId){setup_square(BLUE, 22), NO_SQUARE},
                     pair.formation[BLUE][22] == MINE ? SPY : MINE);
    send(answer);
    pair_play(&pair, STYLE_ANY, 1);
    resign();
    expect_caught(CHEAT_RIGGED_KEY, 0);
}

Test(cheats, a_key_too_many, .init = start)
{
    Message message = draft_move(STYLE_ATTACK);

    message.keys[message.key_count++] = cheat->army.transfer.point;
    send(message);
    expect_caught(CHEAT_RIGGED_KEY, 2);
}

Test(cheats, a_key_that_is_no_point, .init = start)
{
    Message message = draft_move(STYLE_ATTACK);

    for (unsigned plies = 3; message.key_count == 0; plies += 2) {
        pair_play(&pair, STYLE_ATTACK, plies);
        message = draft_move(STYLE_ATTACK);
    }
    memset(&message.keys[0], 0xFF, POINT_SIZE);
    send(message);
    expect_caught(CHEAT_RIGGED_KEY, honest->state.plies + 1);
}

Test(cheats, the_identity_in_disguise_is_no_point)
{
    Message answer;
    Encoded encoded;

    pair_init(&pair, 7, 0);
    pair_deploy(&pair);
    peer_introduce(honest, &pair.terms, "");
    pair_deliver(&pair, RED);
    for (int place = 0; place < 2; ++place) {
        peer_draft_introduction(cheat, NULL, "", &answer);
        *(place == 0 ? &answer.keys[5] : &answer.introduction.point) =
            (GroupPoint){{[POINT_SIZE - 1] = 0x80}};
        message_encode(&answer, &cheat->sending, &cheat->state.chain, &encoded);
        cr_expect_eq(peer_take(honest, &encoded), ARRIVAL_DAMAGED);
    }
}

Test(cheats, notes_cannot_swell_the_record, .init = start)
{
    for (unsigned i = 0; i < 300; ++i) {
        static const MessageKind kinds[] = {NOTE_VERDICT, NOTE_OFFER, NOTE_DECLINE, NOTE_REMATCH,
                                            99};
        Message note = draft_end(RED, 0, false);
        SendingKeys keys = {cheat->sending.tag, {{(uint8_t)i}}};
        Encoded encoded;

        note.kind = kinds[i % sizeof kinds];
        message_encode(&note, &keys, &cheat->state.chain, &encoded);
        peer_take(honest, &encoded);
        peer_decline_draw(honest);
    }
    cr_assert_eq(honest->transcript.count, 6, "a verdict, an offer and its refusal");
}

Test(cheats, a_claim_on_time_with_minutes_left)
{
    pair_init(&pair, 7, 0);
    pair.terms.clock_ms = honest->time_left_ms = 600000;
    pair_deploy(&pair);
    pair_introduce(&pair);
    cr_assert(peer_call(cheat, (Ending){BLUE, REASON_TIME}));
    pair_deliver(&pair, BLUE);
    expect_caught(CHEAT_FALSE_CLOCK, 0);
}

/* Whatever Blue says of the battle, Red does not reveal in a game that it is said to have lost. */
Test(cheats, no_verdict_on_the_last_officer_gets_a_losers_reveal)
{
    const Position *truth = &pair.referee.truth;
    static Peer victim;

    for (uint32_t seed = 0;
         truth->reason != REASON_OFFICERS || truth->turn != BLUE || truth->winner != BLUE; ++seed) {
        finish();
        pair_start(&pair, seed, RULE_OFFICERS_NEEDED);
        while (truth->phase == PHASE_PLAY) {
            pair_settle(&pair);
            pair_move(&pair, pair_choose(&pair, STYLE_ATTACK));
        }
    }
    for (unsigned variant = 0; variant < 3 * REASON_COUNT * 2; ++variant) {
        Message end =
            draft_end(variant % 2 ? BLUE : DRAW, (Reason)(variant / 2 % REASON_COUNT), false);
        Encoded encoded;

        end.number = honest->state.count;
        end.verdict = (Outcome)(1 + variant / 2 / REASON_COUNT);
        message_encode(&end, &cheat->sending, &honest->state.chain, &encoded);
        copy_end(&victim, honest, honest->transcript.count);
        cr_assert_eq(peer_take(&victim, &encoded), ARRIVAL_DUE);
        peer_reply(&victim);
        cr_assert(peer_stage(&victim) == PEER_CHEATED && !victim.revealed[RED]);
        peer_free(&victim);
    }
}

Test(cheats, a_false_verdict)
{
    pair_start(&pair, 7, 0);
    pair_play(&pair, STYLE_ATTACK, 1);

    Message end = draft_end(RED, REASON_RESIGNATION, true);
    end.verdict = end.verdict == OUTCOME_LOST ? OUTCOME_WON : OUTCOME_LOST;
    send(end);
    expect_caught(CHEAT_FALSE_VERDICT, 1);
}

Test(cheats, an_early_verdict_that_is_then_changed)
{
    pair_start(&pair, 7, 0);
    pair_play(&pair, STYLE_ATTACK, 1);

    Message note = draft_end(RED, 0, false);
    note.kind = NOTE_VERDICT;
    note.verdict = note.verdict == OUTCOME_LOST ? OUTCOME_WON : OUTCOME_LOST;
    send(note);
    resign();
    expect_caught(CHEAT_FALSE_VERDICT, 1);
}

Test(cheats, no_false_ending_gets_a_reveal)
{
    for (Reason reason = 0; reason < REASON_COUNT; ++reason) {
        for (unsigned variant = 0; variant < 2 * (DRAW + 1); ++variant) {
            Winner winner = (Winner)(variant / 2);
            bool reveals = variant % 2;

            if (winner == RED && reveals &&
                (reason == REASON_RESIGNATION || reason == REASON_FORFEIT)) {
                continue; /* anybody may give up */
            }
            start();
            send(draft_end(winner, reason, reveals));
            expect_caught(CHEAT_FALSE_ENDING, 1);
            finish();
        }
    }
}

Test(cheats, a_plane_that_claims_the_headquarters, .init = start)
{
    Message message;

    peer_draft_move(cheat, SQUARE(2, 4), RED_HQ, &message);
    memset(message.table, ENTRY(OUTCOME_WON, CLAIM_HEADQUARTERS), TYPE_COUNT);

    Battle battle = public_battle(&cheat->state, &message);
    transfer_mask(&cheat->army.transfer, &battle, message.table);
    send(message);
    cr_assert(peer_stage(honest) == PEER_CHEATED && !honest->revealed[RED]);
}

/* Plays until a Blue captain or lieutenant can step into Red's empty headquarters. */
static Move find_walk_in(void)
{
    const Position *truth = &pair.referee.truth;

    for (uint32_t seed = 0;; ++seed) {
        finish();
        pair_start(&pair, seed, 0);
        while (truth->phase == PHASE_PLAY) {
            Move move = pair_choose(&pair, STYLE_ADVANCE);
            PieceType type = TYPE_OF(truth->board[move.from]);

            if (move.to == RED_HQ && truth->turn == BLUE && truth->board[RED_HQ] == EMPTY &&
                type >= CAPTAIN && type <= SECOND_LIEUTENANT) {
                return move;
            }
            pair_move(&pair, move);
            pair_settle(&pair);
        }
    }
}

Test(cheats, a_false_claim_on_the_headquarters_must_be_proved_first)
{
    Move move = find_walk_in();
    Message message;
    Ending ending;

    peer_draft_move(cheat, move.from, move.to, &message);
    message.claim = CLAIM_HEADQUARTERS;
    send(message);
    cr_assert(peer_result(honest, &ending) && ending.winner == BLUE);
    cr_assert(peer_stage(honest) == PEER_UNAUDITED && !honest->revealed[RED]);

    Encoded encoded = last_message(honest);
    message_decode(&encoded, &message);
    cr_assert_not(message.reveals);
    public_add(&cheat->state, &message, &encoded);
    message = draft_end(RED, 0, true);
    message.kind = MESSAGE_REVEAL;
    send(message);
    expect_caught(CHEAT_FALSE_ENDING, honest->state.plies);
}

/* Plays until Red's move leaves Blue without an officer, which only Blue can know. */
Test(cheats, a_withheld_ending)
{
    const Position *truth = &pair.referee.truth;

    for (uint32_t seed = 0;
         truth->reason != REASON_OFFICERS || truth->turn != BLUE || truth->winner != RED; ++seed) {
        finish();
        pair_start(&pair, seed, RULE_OFFICERS_NEEDED);
        while (truth->phase == PHASE_PLAY) {
            pair_settle(&pair);
            pair_move(&pair, pair_choose(&pair, STYLE_ATTACK));
        }
    }

    Encoded encoded = last_message(honest);
    peer_take(cheat, &encoded);
    send(draft_end(RED, REASON_RESIGNATION, true));
    expect_caught(CHEAT_WITHHELD_ENDING, honest->state.plies);
}

Test(cheats, a_move_after_the_draw_by_quiet_moves)
{
    const Position *truth = &pair.referee.truth;

    pair_start(&pair, 7, 0);
    pair_play(&pair, STYLE_ATTACK, 5);
    while (truth->phase == PHASE_PLAY) {
        pair_settle(&pair);
        pair_move(&pair, pair_choose(&pair, STYLE_QUIET));
    }
    cr_assert(truth->reason == REASON_QUIET && truth->turn == BLUE);

    Encoded encoded = last_message(honest);
    peer_take(cheat, &encoded);
    pair.referee.truth.phase = PHASE_PLAY;
    send(draft_move(STYLE_QUIET));
    expect_caught(CHEAT_WITHHELD_ENDING, honest->state.plies + 1);
}

Test(cheats, time_added_to_a_clock, .init = start)
{
    Message message = draft_move(STYLE_ATTACK);

    ++message.clock_ms;
    send(message);
    expect_caught(CHEAT_FALSE_CLOCK, 2);
}

Test(cheats, a_message_forged_in_the_honest_name, .init = start)
{
    Message resignation = {.kind = NOTE_CALL,
                           .sender = RED,
                           .game = cheat->state.game,
                           .number = cheat->state.count,
                           .ending = {BLUE, REASON_RESIGNATION}};
    SendingKeys keys = {cheat->receive_key, cheat->sending.seal};
    Encoded encoded;

    message_encode(&resignation, &keys, &cheat->state.chain, &encoded);
    cr_assert_eq(peer_take(honest, &encoded), ARRIVAL_FORGED);
    cr_assert_eq(peer_stage(honest), PEER_WAITING);
}
