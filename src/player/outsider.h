/* The referee's end of the engine protocol. Each call is as its namesake in player.h. */
#ifndef JMC_PLAYER_OUTSIDER_H
#define JMC_PLAYER_OUTSIDER_H

#include "player/player.h"

typedef struct Outsider Outsider;

Outsider *outsider_launch(const char *command, const Limits *limits, Error *error);
/* Makes sure that the program runs and has said `ready`. */
bool outsider_greet(Outsider *outsider, Error *error);
void outsider_close(Outsider *outsider);

const char *outsider_name(const Outsider *outsider);
bool outsider_begin(Outsider *outsider, Side side, uint64_t seed, Rules rules, PieceType *formation,
                    Error *error);
PlayerAnswer outsider_move(Outsider *outsider, const History *history, Move *move, Error *error);
void outsider_finish(Outsider *outsider, const History *history);

#endif
