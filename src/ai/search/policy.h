/* A quick player: it scores each move from what its own side knows, and picks one with odds to
 * match. The search plays both sides with it. */
#ifndef JMC_AI_SEARCH_POLICY_H
#define JMC_AI_SEARCH_POLICY_H

#include "ai/search/policy_net.h"
#include "ai/search/routes.h"
#include "core/legal.h"

/* What the state of the game makes of each manner of move, for the side to move. */
typedef struct {
    Routes routes;
    Lanes by_manner[MANNER_COUNT];
    uint8_t facts[FACT_COUNT];
} Outlook;

typedef struct {
    Square from;
    Square to;
    int16_t score; /* natural-log odds, in units of WEIGHT_ONE */
} Choice;

/* The score of a move that wins on the spot. */
enum { SCORE_WINS = INT16_MAX };

/* The manner of a move onto each kind; MANNER_OTHER if it is no attack. */
extern const uint8_t attack_manners[KIND_COUNT];

void policy_outlook(const World *world, Outlook *outlook);

/* What all of one piece's moves have in common. */
typedef struct {
    Square from;
    PieceType type;
    unsigned traits;
    int onward; /* the worth of its best step */
} Mover;

static inline Mover policy_mover(const World *world, const Outlook *outlook, Square from)
{
    PieceType type = world->board.types[from];
    unsigned first = ~world->memory.stirred >> from & 1;
    unsigned again = from == world->memory.last[world->board.turn].to;

    return (Mover){from, type, first * TRAIT_FIRST | again * TRAIT_AGAIN,
                   routes_onward(&outlook->routes, from, type)};
}

/* A move's traits times MANNER_COUNT, and its manner. */
static inline unsigned policy_character(const World *world, const Outlook *outlook, Mover mover,
                                        Square to)
{
    Side side = world->board.turn;
    unsigned attack = attack_manners[world->of[side].kinds[to]];
    unsigned en_route = outlook->routes.worth[to].of[mover.type] >= mover.onward;
    unsigned traits = mover.traits |
                      (unsigned)(geometry.distance[mover.from][to] > 1) * TRAIT_LONG |
                      (unsigned)(to == world->memory.last[side].from) * TRAIT_BACK;

    return traits * MANNER_COUNT + (attack > en_route ? attack : en_route);
}

/* Scores every legal move, and returns how many there are. `choices` has room for MAX_MOVES. */
unsigned policy_choices(const World *world, Choice *choices);

/* The same for one piece. The scene is read only if the side's policy has the network. */
unsigned policy_choices_from(const World *world, const Outlook *outlook, const Scene *scene,
                             Square from, Choice *choices);

/* Picks a move, with its outcome, or returns false if there is none. The odds follow the scores,
 * but that the network is asked only about a shortlist. The same `luck` favours the same moves in
 * any position, so that two lines of play differ by little more than their first move. */
bool policy_pick(const World *world, uint64_t luck, Move *move);

#endif
