/* Drives the portable code with random keys and the easy player, and sums all that it does. */
#include "ai/easy.h"
#include "core/setup.h"
#include "play/hotseat.h"
#include "play/scoresheet.h"
#include "report.h"

/* On the 6502 these are the globals of the same names. */
ONLY(static Game game[1]; static View view[1]; static Seat seat[1]; static Random rng[1];)
ONLY(static Easy easy[1]; static Scoresheet sheet[1]; static Bookmark bookmark[1];)

enum { GAMES = 3, KEYS_A_TURN = 40, TURNS = 24 };

static uint16_t sum;

static void add(const void *bytes, uint8_t size)
{
    while (size--) {
        sum = (uint16_t)((sum << 1 | sum >> 15) + ((const uint8_t *)bytes)[size]);
    }
}

static void press_at_random(void)
{
    static const char keys[] = "abcdef12345678\r\r\r\r\r\r\r\x1b\x88\x89\x8a\x8bzMzm nrgyY?q";
    Input key = (Input)keys[random_below(WITH(rng, sizeof keys - 1))];

    hotseat_act(
        WITH(game, WITH(view, WITH(seat, WITH(rng, seat_key(WITH(seat, WITH(view, key))))))));
    add(seat, sizeof(Seat));
}

static void let_easy_move(void)
{
    game_view(WITH(game, WITH(view, game->truth.turn)));
    easy_choose(ONLY(easy, view));
    game_play(WITH(game, easy->from, easy->to));
    scoresheet_add(ONLY(sheet, bookmark, game));
    easy_observe(WITH(easy, WITH(view, easy->from, easy->to, game->truth.last.outcome)));
    hotseat_open(WITH(game, WITH(view, ONLY(seat))));
}

static void report_saved(void)
{
    uint16_t length = scoresheet_seal(ONLY(sheet, bookmark, game));

    add(&sheet->head, sizeof(Save));
    add(view, sizeof(View));
    report(sum + scoresheet_check(WITH(sheet, length)));
}

int main(void)
{
    PieceType formation[ARMY_SIZE];
    uint8_t played;
    uint8_t turn;
    uint8_t key;

    for (played = 0; played < GAMES; ++played) {
        hotseat_deal(WITH(game, (Rules)(played * 7)));
        scoresheet_init(WITH(sheet, SAVE_TWO_PLAYERS));
        scoresheet_start(WITH(sheet, WITH(bookmark, WITH(game, false))));
        easy_start(WITH(easy, played));
        easy_formation(WITH(rng, formation));
        setup_deploy(game->truth.board, BLUE, formation);
        hotseat_open(WITH(game, WITH(view, ONLY(seat))));
        for (turn = 0; turn < TURNS; ++turn) {
            for (key = 0; key < KEYS_A_TURN; ++key) {
                press_at_random();
            }
            if (game->truth.phase == PHASE_PLAY) {
                let_easy_move();
            } else if (game->truth.phase == PHASE_SETUP && turn > TURNS / 4) {
                game_begin(WITH(game, RED));
            }
            report_saved();
        }
    }
    return 0;
}
