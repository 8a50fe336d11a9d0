/* A computer in a seat: a built-in level, or an outside program that speaks the engine protocol.
 * Any thread may use a player, but only one at a time. */
#ifndef JMC_PLAYER_PLAYER_H
#define JMC_PLAYER_PLAYER_H

#include "ai/brain.h"
#include "base/error.h"
#include "record/player_kind.h"

typedef struct Player Player;

/* A seat's own seed, from which neither the game's nor the other seat's can be worked out. */
uint64_t player_seed(uint64_t game_seed, Side side);

/* False unless the word names a built-in level. */
bool parse_level(const char *word, Level *level);

/* Whether `spec` is a level, or "cmd:" and a program. */
bool is_computer(const char *spec);

/* `spec` is a level or "cmd:PROGRAM ARGS". The limits's `stop` interrupts any call below.
 * Returns NULL, with the cause, if the program cannot be started or does not say `ready`. */
Player *player_open(const char *spec, const Limits *limits, Error *error);
/* Ends an outside program and whatever that started. `player` may be NULL. */
void player_close(Player *player);

/* What an outside program calls itself, safe to print, or "". */
const char *player_name(const Player *player);

/* Unless `stop` was set, a false or PLAYER_FAILED from these is a forfeit, and `error` says why.
 * Either way the player can be used again: an outside program is started afresh. */

/* Starts a game, and gives the formation that the player would like. It may be given another: the
 * histories that follow show which army it has. */
bool player_begin(Player *player, Side side, uint64_t seed, Rules rules, PieceType *formation,
                  Error *error);

/* Caps a built-in level's thinking from now on. 0 lifts the cap. */
void player_hurry(Player *player, uint32_t milliseconds);

typedef enum { PLAYER_MOVED, PLAYER_RESIGNED, PLAYER_FAILED } PlayerAnswer;

/* Blocks while it thinks. The history is the player's own, and may have been taken back. A move
 * that it gives is legal. */
PlayerAnswer player_move(Player *player, const History *history, Move *move, Error *error);

/* The protocol has no draw offer, so an outside program never accepts. */
bool player_accepts_draw(Player *player, const History *history);

/* Tells the player the last moves and the result. */
void player_finish(Player *player, const History *history);

#endif
