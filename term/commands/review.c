#include "review/review.h"
#include "record/notation.h"
#include "session/replay.h"
#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/screens/friend_screen.h"
#include "term/screens/review_screen.h"

#include <stdlib.h>
#include <string.h>

static void print_judgements(const History *game, uint64_t seed, const Limits *limits)
{
    for (uint16_t ply = 0; ply < game->plies && !ferror(stdout); ++ply) {
        Judgement judgement;

        if (history_mover(game, ply) == game->now.viewer) {
            judge_move(game, ply, seed, limits, &judgement);
            printf("%d %s %d %s %d\n", ply + 1, move_text(judgement.played).text,
                   judgement.played_chance, move_text(judgement.best).text, judgement.best_chance);
            fflush(stdout);
        }
    }
}

static bool open_screen(const Arguments *arguments, const Record *record,
                        const ReviewRequest *request, Error *error)
{
    if (record->now.truth.phase != PHASE_OVER) {
        return error_set(error, "%s: the game is not over, and a review would show both armies",
                         arguments->operands[0]);
    }
    if (strcmp(arguments->operands[0], "-") == 0) {
        terminal_reopen_keyboard();
    }
    Session *session = replay_open(record, error);
    bool opened = session != NULL && terminal_open(arguments, error);

    if (opened) {
        review_screen(session, request);
        friend_follow_paste();
        terminal_close();
    }
    session_close(session);
    return opened;
}

static int run(const Arguments *arguments)
{
    static Record record;
    static History game;
    bool plain = cli_text(arguments, "plain") != NULL;
    ReviewRequest request = {.side = cli_view(arguments, VIEWER_PUBLIC),
                             .limits = cli_limits(arguments),
                             .seed = cli_number(arguments, "seed", 0, UINT64_MAX, 0)};
    uint16_t plies = 0;
    Error error;

    if (request.side >= SIDE_COUNT && (plain || cli_text(arguments, "view") != NULL)) {
        cli_usage_error(arguments->command, "expected --view red or --view blue");
    }
    if (!cli_load(arguments, &record, &plies)) {
        return EXIT_FAILURE;
    }
    record_history(&record, plies, request.side, &game);
    if (request.side < SIDE_COUNT && !history_knows_own_army(&game)) {
        error_set(&error, "%s: %s's army is unknown, so its moves cannot be judged",
                  arguments->operands[0], side_title(request.side));
        return cli_fail(&error);
    }
    if (plain) {
        print_judgements(&game, request.seed, &request.limits);
        return EXIT_SUCCESS;
    }
    return open_screen(arguments, &record, &request, &error) ? EXIT_SUCCESS : cli_fail(&error);
}

const Command command_review = {
    .name = "review",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "find the mistakes and turning points in a game",
    .details = "Judges each move of one side on what that side knew at the time. Press ? for the\n"
               "keys. --plain prints a line for each: PLY MOVE CHANCE BEST CHANCE. A chance is a\n"
               "percentage, with a draw as half, for the move played and then for the best one.",
    .options = {{"view", "V", "red or blue (default: a person's side, or the loser's)", 0},
                {"plain", NULL, "print lines for scripts; needs --view", 0},
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
