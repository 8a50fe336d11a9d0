/* Fits the level `bbc` by playing games, and prints src/ai/bbc/weights.c.
 *
 * The weights follow simultaneous perturbation (SPSA): all are nudged at random, one game is
 * played with the nudges and one with their opposites, and they move toward the better. A type
 * comes to like the squares from which games are won, and the priors are counted. Only the four
 * operations of arithmetic are used, so a seed gives the same weights everywhere. */
#include "ai/bbc/parts.h"
#include "ai/easy.h"
#include "ai/rng.h"
#include "core/game.h"
#include "core/setup.h"
#include "tools/sparring/rush.h"

#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WEIGHT_COUNT = sizeof(BbcWeights), REPORTS = 20, NEUTRAL_LIKING = 128 };

static const double nudge = 1.4;
static const double weight_rate = 0.004;
static const double liking_rate = 1.0;

/* These keep the formations varied. No type is to stand on one square more often than this. */
static const double liking_decay = 0.00002;
static const double most_often = 0.38;

/* The fit tries a wider range of formations than the finished player uses. */
static const double final_sharpening = 1.1;

/* Against a player unlike any that it has met, no type may seem impossible. */
static const double least_prior = 16;

/* Guesses, from which the fit starts. */
static const BbcWeights first_weights = {
    .prize = {130, 100, 75, 50, 35, 40, 34, 28, 14, 11, 9, 8, 20, 24, 30, 12},
    .worth = {130, 130, 80, 20, 15, 45, 25, 20, 8, 8, 8, 8, 10, 24},
    .mastery = 30,
    .scarcity = {80, 30, 12, 5},
    .zeal = {150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150, 150},
    .alarm = {{250, 230, 120, 70, 40, 25, 12, 4}, {80, 80, 55, 40, 28, 18, 10, 4}},
    .post = {180, 70, 45, 30, 20, 12, 8, 4},
    .garrison = 12,
    .storm = 40,
    .capture = 200,
    .news = {6, 6},
    .caution = {12, 50},
    .pursuit = {20, 50},
    .pressure = 20,
    .boldness = 6,
    .appetite = 40,
    .impatience = 80,
    .step_loss = 60,
    .friend_loss = 40,
    .courtesy = 40,
};

typedef enum { EASY, ITSELF, DRILL } Opponent;

typedef struct {
    double weights[WEIGHT_COUNT];
    double liking[SPOT_COUNT][TYPE_COUNT];
    double usage[SPOT_COUNT][TYPE_COUNT]; /* of late, the share of a spot that each type had */
    double sightings[CONDUCT_COUNT][TYPE_COUNT];
    double mean_score[DRILL + RUSH_DRILLS]; /* of late, against each opponent */
} Fit;

static uint8_t to_byte(double value)
{
    return value < 1 ? 1 : value > UINT8_MAX ? UINT8_MAX : (uint8_t)floor(value + 0.5);
}

/* The weights, each nudged up or down by its sign. With no signs, as they are. */
static BbcWeights weights_of(const Fit *fit, const int *signs, int direction)
{
    uint8_t bytes[WEIGHT_COUNT];
    BbcWeights weights;

    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        double factor = signs == NULL ? 1 : signs[i] == direction ? nudge : 1 / nudge;

        bytes[i] = to_byte(fit->weights[i] * factor);
    }
    memcpy(&weights, bytes, sizeof weights);
    return weights;
}

static void adopt_tables(const Fit *fit)
{
    for (size_t spot = 0; spot < SPOT_COUNT; ++spot) {
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            bbc_liking[spot][type] = to_byte(NEUTRAL_LIKING + fit->liking[spot][type]);
        }
    }
    for (size_t conduct = 0; conduct < CONDUCT_COUNT; ++conduct) {
        const double *seen = fit->sightings[conduct];
        double most = 1;

        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            most = fmax(most, seen[type]);
        }
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            bbc_prior[conduct][type] =
                to_byte(least_prior + (UINT8_MAX - least_prior) * seen[type] / most);
        }
    }
}

/* Plays a game, and returns the learner's score. The weights are its own and then its twin's. */
static double play(Fit *fit, const BbcWeights *weights, const PieceType *formation,
                   unsigned opponent, uint64_t seed)
{
    static History history; /* the opponent's */
    const Side learner = seed >> 32 & 1;
    const Rules rules = (seed >> 33) % 8 == 0 ? seed >> 40 & RULE_ALL : 0;
    const Rush *rush = opponent >= DRILL ? &rush_drills[opponent - DRILL] : NULL;
    PieceType other[ARMY_SIZE];
    PieceType truth[ARMY_SIZE]; /* for each entry of the learner's dossier */
    Dossier dossiers[SIDE_COUNT];
    View views[SIDE_COUNT];
    Game game;
    Easy easy;
    Bbc bbc;

    if (rush != NULL) {
        rush_arrange(rush, seed, rules, other);
    } else {
        Random random = rng_portable(seed);

        (opponent == EASY ? easy_formation : bbc_formation)(&random, other);
    }
    game_init(&game, rules);
    setup_deploy(game.truth.board, learner, formation);
    setup_deploy(game.truth.board, OPPONENT(learner), other);
    game_begin(&game, RED);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        game_view(&game, &views[side], side);
        dossier_open(&dossiers[side], &views[side]);
    }
    for (uint8_t entry = 0; entry < ARMY_SIZE; ++entry) {
        truth[entry] = TYPE_OF(game.truth.board[dossiers[learner].square[entry]]);
    }
    history_start(&history, &views[OPPONENT(learner)]);
    easy_start(&easy, (uint8_t)seed);

    while (game.truth.phase == PHASE_PLAY) {
        Side turn = game.truth.turn;
        Move move;

        for (uint8_t entry = 0; history.plies % 8 == 0 && entry < ARMY_SIZE; ++entry) {
            ++fit->sightings[bbc_conduct(&dossiers[learner], entry)][truth[entry]];
        }
        if (turn == learner || opponent == ITSELF) {
            bbc_weights = weights[turn != learner];
            bbc_choose(&bbc, &views[turn], &dossiers[turn], (uint8_t)seed);
            move = (Move){bbc.from, bbc.to, NO_BATTLE};
        } else if (rush != NULL) {
            move = rush_choose(rush, seed, &history, 0);
        } else {
            easy_choose(&easy, &views[turn]);
            move = (Move){easy.from, easy.to, NO_BATTLE};
        }
        game_play(&game, move.from, move.to);
        move = game.truth.last;
        easy_observe(&easy, &history.now, move.from, move.to, move.outcome);
        history_add(&history, move);
        for (Side side = 0; side < SIDE_COUNT; ++side) {
            dossier_observe(&dossiers[side], &views[side], move.from, move.to, move.outcome);
            position_advance(&views[side].seen, move.from, move.to, move.outcome);
        }
    }
    /* A draw counts for little, or it would learn to sit still. */
    return game.truth.winner == learner ? 1 : game.truth.winner == DRAW ? 0.2 : 0;
}

/* Learns from one pair of games. `pace` falls from 1 to 0 over the fit. */
static void learn(Fit *fit, Rng *rng, double pace)
{
    static const unsigned opponents[] = {EASY,   EASY,   EASY,  EASY,      EASY,
                                         ITSELF, ITSELF, DRILL, DRILL + 1, DRILL + 2};
    unsigned opponent = opponents[rng_below(rng, sizeof opponents / sizeof *opponents)];
    uint64_t seed = rng_next(rng);
    PieceType formation[ARMY_SIZE];
    int signs[WEIGHT_COUNT];
    double scores[2];
    double surprise;
    Random random;

    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        signs[i] = rng_below(rng, 2) ? 1 : -1;
    }
    adopt_tables(fit);
    random = rng_portable(rng_next(rng));
    bbc_formation(&random, formation);
    for (int game = 0; game < 2; ++game) {
        BbcWeights weights[] = {weights_of(fit, signs, game ? -1 : 1), weights_of(fit, NULL, 0)};

        scores[game] = play(fit, weights, formation, opponent, seed);
    }

    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        double weight =
            fit->weights[i] * (1 + pace * weight_rate * (scores[0] - scores[1]) * signs[i]);

        fit->weights[i] = weight < 1 ? 1 : weight > UINT8_MAX ? UINT8_MAX : weight;
    }
    surprise = (scores[0] + scores[1]) / 2 - fit->mean_score[opponent];
    fit->mean_score[opponent] += surprise / 200;
    for (uint8_t index = 0; index < ARMY_SIZE; ++index) {
        uint8_t spot = bbc_spot(setup_square(RED, index));

        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            double *liking = &fit->liking[spot][type];
            double *usage = &fit->usage[spot][type];
            bool chosen = type == formation[index];

            *usage += (chosen - *usage) / 1000;
            *liking += pace * (liking_rate * surprise * chosen - liking_decay * *liking);
            *liking -= fmax(0, *usage - most_often);
        }
    }
}

/* One member of an initialiser: a number, a row, or a table of rows of `width`. */
static void print_member(const uint8_t *bytes, size_t size, size_t width, const char *name)
{
    printf("    /* %s */\n    %s", name, size > width ? "{" : "");
    for (size_t i = 0; i < size; ++i) {
        const char *before = i % width ? ", " : i > 0 ? "},\n     {" : size > 1 ? "{" : "";

        printf("%s%d", before, bytes[i]);
    }
    printf("%s,\n", size > width ? "}}" : size > 1 ? "}" : "");
}

static void sharpen_liking(void)
{
    for (size_t spot = 0; spot < SPOT_COUNT; ++spot) {
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            uint8_t *liking = &bbc_liking[spot][type];

            *liking = to_byte(NEUTRAL_LIKING + (*liking - NEUTRAL_LIKING) * final_sharpening);
        }
    }
}

static void print_by_conduct(const char *name, uint8_t (*rows)[TYPE_COUNT], size_t count)
{
    static const char *const conducts[CONDUCT_COUNT] = {"a1", "b1", "c1",    "a2",      "b2",
                                                        "c2", "a3", "b3",    "c3",      "a4",
                                                        "b4", "c4", "moved", "crossed", "fallen"};

    printf("\nuint8_t %s[TYPE_COUNT] = {\n", name);
    for (size_t row = 0; row < count; ++row) {
        print_member(rows[row], TYPE_COUNT, TYPE_COUNT, conducts[row]);
    }
    puts("};");
}

#define PRINT_TABLE(name, width)                                                                   \
    print_member((const uint8_t *)&weights.name, sizeof weights.name, width, #name)
#define PRINT(name) PRINT_TABLE(name, sizeof weights.name)

static bool print_fit(const Fit *fit, char **argv)
{
    BbcWeights weights = weights_of(fit, NULL, 0);

    printf("/* Written by `fit-bbc %s %s`. */\n#include \"ai/bbc/weights.h\"\n\n"
           "/* clang-format off */\nBbcWeights bbc_weights = {\n",
           argv[1], argv[2]);
    PRINT(prize);
    PRINT(worth);
    PRINT(mastery);
    PRINT(scarcity);
    PRINT(zeal);
    PRINT_TABLE(alarm, FAR + 1);
    PRINT(post);
    PRINT(garrison);
    PRINT(storm);
    PRINT(capture);
    PRINT(news);
    PRINT(caution);
    PRINT(pursuit);
    PRINT(pressure);
    PRINT(boldness);
    PRINT(appetite);
    PRINT(impatience);
    PRINT(step_loss);
    PRINT(friend_loss);
    PRINT(courtesy);
    puts("};");
    adopt_tables(fit);
    sharpen_liking();
    print_by_conduct("bbc_prior[CONDUCT_COUNT]", bbc_prior, CONDUCT_COUNT);
    print_by_conduct("bbc_liking[SPOT_COUNT]", bbc_liking, SPOT_COUNT);
    return fflush(stdout) == 0 && !ferror(stdout);
}

static bool read_number(const char *text, uint64_t *number)
{
    *number = strtoull(text, NULL, 10);
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0' && strlen(text) < 16;
}

int main(int argc, char **argv)
{
    static Fit fit;
    uint64_t games;
    uint64_t seed;
    Rng rng;

    if (argc != 3 || !read_number(argv[1], &games) || !read_number(argv[2], &seed)) {
        fputs("Usage: fit-bbc GAMES SEED > weights.c\n", stderr);
        return 2;
    }
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        fit.weights[i] = ((const uint8_t *)&first_weights)[i];
    }
    for (size_t i = 0; i < DRILL + RUSH_DRILLS; ++i) {
        fit.mean_score[i] = 0.5;
    }
    rng = rng_stream(seed, 0);
    for (uint64_t played = 0; played < games; played += 2) {
        learn(&fit, &rng, 1 - (double)played / (double)games);
        if ((played + 2) * REPORTS / games != played * REPORTS / games) {
            fprintf(stderr, "%3.0f%% done; recent scores: easy %.2f, drills %.2f %.2f %.2f\n",
                    100 * (double)(played + 2) / (double)games, fit.mean_score[EASY],
                    fit.mean_score[DRILL], fit.mean_score[DRILL + 1], fit.mean_score[DRILL + 2]);
        }
    }
    if (!print_fit(&fit, argv)) {
        perror("fit-bbc: standard output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
