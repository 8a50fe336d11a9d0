#include "player/player.h"

#include "player/external_engine.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* As many as a JavaScript number holds exactly, so that any script can use its seed. */
enum { SEED_BITS = 53 };

struct Player {
    ExternalEngine *engine; /* NULL for a built-in level */
    Level level;
    Limits limits;
    uint64_t seed;
};

uint64_t player_seed(uint64_t game_seed, Side side)
{
    uint8_t message[sizeof game_seed + 1] = {side};
    uint8_t hash[crypto_generichash_BYTES];
    uint64_t seed = 0;

    for (size_t i = 0; i < sizeof game_seed; ++i) {
        message[i + 1] = (uint8_t)(game_seed >> 8 * i);
    }
    crypto_generichash(hash, sizeof hash, message, sizeof message, NULL, 0);
    for (size_t i = 0; i < sizeof seed; ++i) {
        seed = seed << 8 | hash[i];
    }
    return seed >> (64 - SEED_BITS);
}

bool parse_level(const char *word, Level *level)
{
    PlayerKind kind;

    if (!parse_player(word, &kind) || kind < PLAYER_RANDOM || kind > PLAYER_HARD) {
        return false;
    }
    *level = (Level)(LEVEL_RANDOM + (kind - PLAYER_RANDOM));
    return true;
}

/* The command line in a spec, or NULL if it has none. */
static const char *command_of(const char *spec)
{
    static const char prefix[] = "cmd:";

    if (strncmp(spec, prefix, strlen(prefix)) != 0) {
        return NULL;
    }
    spec += strlen(prefix);
    return spec[strspn(spec, " ")] != '\0' ? spec : NULL;
}

bool is_computer(const char *spec)
{
    Level level;

    return command_of(spec) != NULL || parse_level(spec, &level);
}

Player *player_open(const char *spec, const Limits *limits, Error *error)
{
    const char *command = command_of(spec);
    Player seated = {.limits = *limits};
    Player *player;

    if (command != NULL) {
        seated.engine = external_engine_open(command, limits, error);
        if (seated.engine == NULL) {
            return NULL;
        }
    } else if (!parse_level(spec, &seated.level)) {
        error_set(error, "'%s' is not random, easy, bbc, normal, hard or cmd:PROGRAM", spec);
        return NULL;
    }
    player = malloc(sizeof *player);
    if (player == NULL) {
        external_engine_close(seated.engine);
        error_set(error, "out of memory");
        return NULL;
    }
    *player = seated;
    return player;
}

void player_close(Player *player)
{
    if (player != NULL) {
        external_engine_close(player->engine);
        free(player);
    }
}

const char *player_name(const Player *player)
{
    return player->engine != NULL ? external_engine_name(player->engine) : "";
}

bool player_begin(Player *player, Side side, uint64_t seed, Rules rules, PieceType *formation,
                  Error *error)
{
    if (player->engine != NULL) {
        return external_engine_begin(player->engine, side, seed, rules, formation, error);
    }
    player->seed = seed;
    brain_formation(player->level, seed, rules, formation);
    return true;
}

void player_hurry(Player *player, uint32_t milliseconds)
{
    player->limits.most_milliseconds = milliseconds;
}

PlayerAnswer player_move(Player *player, const History *history, Move *move, Error *error)
{
    if (player->engine != NULL) {
        return external_engine_move(player->engine, history, move, error);
    }
    *move = brain_move(player->level, player->seed, history, &player->limits);
    return PLAYER_MOVED;
}

bool player_accepts_draw(Player *player, const History *history)
{
    return player->engine == NULL &&
           brain_accepts_draw(player->level, player->seed, history, &player->limits);
}

void player_finish(Player *player, const History *history)
{
    if (player->engine != NULL) {
        external_engine_finish(player->engine, history);
    }
}
