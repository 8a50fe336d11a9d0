#include "ai/search/conduct.h"

#include "ai/search/curves.h"
#include "ai/search/hot.h"
#include "ai/search/policy.h"

/* Nobody plays just as the policy does, so its scores are softened, and then capped. */
#define SOFTNESS 0.45F
#define CAP 3.0F
/* The appeal of a move that the type cannot make; the notebook deals with those. */
#define SLIP 0.01F
/* The likelihood network already makes much of a piece's own moves, and little of its waiting. */
#define MOVE_WEIGHT 0.4F

/* The moves of a long lull only repeat what it has shown. */
enum { TELLING_LULL = 30 };

/* One of the enemy's turns. */
typedef struct {
    Scene scene;
    Outlook outlook;
    World *world;
    float usual; /* the mean score of the guessed army's moves */
    Move move;
} Turn;

/* How much the policy would want to move a piece, if it were of each type. */
typedef struct {
    float of_any[TYPE_COUNT];
    float of_played[TYPE_COUNT];
    float mean; /* of the first, over the types that the piece may be */
} Appeal;

static float usual_score(const World *world)
{
    Choice choices[MAX_MOVES];
    unsigned count = policy_choices(world, choices);
    float sum = 0;

    for (unsigned i = 0; i < count; ++i) {
        sum += choices[i].score == SCORE_WINS ? 0.0F : (float)choices[i].score;
    }
    return count ? sum / (float)count : 0;
}

/* Only the scoring of the piece's own moves is deceived. */
static inline void pretend(World *world, Square square, PieceType type)
{
    world->board.types[square] = world->of[world->board.turn].kinds[square] = type;
}

static inline void add_appeal(const Turn *turn, Square square, PieceType type, Appeal *appeal)
{
    Choice choices[SQUARE_COUNT];
    unsigned count;

    pretend(turn->world, square, type);
    count = policy_choices_from(turn->world, &turn->outlook, &turn->scene, square, choices);
    for (unsigned i = 0; i < count; ++i) {
        float lead = SOFTNESS * ((float)choices[i].score - turn->usual) / WEIGHT_ONE;
        float odds = curve_exp(lead < -CAP ? -CAP : lead > CAP ? CAP : lead);

        appeal->of_any[type] += odds;
        appeal->of_played[type] += choices[i].to == turn->move.to ? odds : 0;
    }
}

static inline void find_appeal(const Turn *turn, Square square, Appeal *appeal)
{
    PieceType guessed = turn->world->board.types[square];
    float cases = 0;

    *appeal = (Appeal){0};
    for (Cells left = turn->world->memory.looks[square]; left;) {
        PieceType type = cells_pop(&left);

        if (IS_MOBILE(type)) {
            add_appeal(turn, square, type, appeal);
        }
        appeal->mean += appeal->of_any[type] * (float)army_count[type];
        cases += (float)army_count[type];
    }
    appeal->mean /= cases;
    pretend(turn->world, square, guessed);
}

static HOT void weigh_turn(float (*log_odds)[TYPE_COUNT], const uint8_t *numbers, World *world,
                           Move move)
{
    Turn turn = {.world = world, .move = move, .usual = usual_score(world)};
    Cells pieces = cells_squares(world->board.all[world->board.turn]);
    Appeal appeals[ARMY_SIZE];
    float total = 1; /* which keeps a lone piece's odds finite */

    policy_outlook(world, &turn.outlook);
    net_survey(world, turn.outlook.facts, &turn.scene);
    for (Cells left = pieces; left;) {
        Square square = cells_pop(&left);

        find_appeal(&turn, square, &appeals[numbers[square]]);
        total += appeals[numbers[square]].mean;
    }
    while (pieces) {
        Square square = cells_pop(&pieces);
        const Appeal *appeal = &appeals[numbers[square]];
        float others = total - appeal->mean;

        for (PieceType type = 0; appeal->mean > 0 && type < TYPE_COUNT; ++type) {
            float all = others + appeal->of_any[type];

            log_odds[numbers[square]][type] +=
                square == move.from
                    ? MOVE_WEIGHT * curve_log((appeal->of_played[type] + SLIP) / all)
                    : curve_log(others / all);
        }
    }
}

void conduct_weigh(float (*log_odds)[TYPE_COUNT], const Model *model, const History *history,
                   const Army *guess)
{
    Lineup lineup = lineup_of(model, history->now.viewer, ARCHETYPE_OWN);
    uint8_t numbers[BOARD_CELLS] = {0};
    Position start;
    World world;

    recall_start(history, guess, &start, numbers);
    world_start(&world, &lineup, &start);
    for (const Move *move = history->moves; move < history->moves + history->plies; ++move) {
        if (world.board.turn != history->now.viewer && world.board.quiet < TELLING_LULL) {
            weigh_turn(log_odds, numbers, &world, *move);
        }
        if (move->outcome == NO_BATTLE || move->outcome == OUTCOME_WON) {
            numbers[move->to] = numbers[move->from];
        }
        world_play(&world, *move, MAX_PLIES);
    }
}
