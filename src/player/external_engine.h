/* The referee's end of the engine protocol. Each call is as its namesake in player.h. */
#ifndef JMC_PLAYER_EXTERNAL_ENGINE_H
#define JMC_PLAYER_EXTERNAL_ENGINE_H

#include "player/player.h"

typedef struct ExternalEngine ExternalEngine;

ExternalEngine *external_engine_open(const char *command, const Limits *limits, Error *error);
void external_engine_close(ExternalEngine *engine);

const char *external_engine_name(const ExternalEngine *engine);
bool external_engine_begin(ExternalEngine *engine, Side side, uint64_t seed, Rules rules,
                           PieceType *formation, Error *error);
PlayerAnswer external_engine_move(ExternalEngine *engine, const History *history, Move *move,
                                  Error *error);
void external_engine_finish(ExternalEngine *engine, const History *history);

#endif
