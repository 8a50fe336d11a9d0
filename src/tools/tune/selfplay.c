/* A side that competes is given a lesson in some of its positions, and one that does not is copied.
 * The value network is fitted to its own later forecasts and the result. */
#include "tools/tune/selfplay.h"

#include "ai/search/formation.h"
#include "ai/search/stakes.h"
#include "core/setup.h"
#include "tools/tune/habit.h"
#include "tools/tune/lesson.h"

/* How much of the network's target comes from beyond the next forecast. */
#define TARGET_REACH 0.92F

/* How much result a formation may give up for each natural-log unit of being harder to guess. */
#define SETUP_VARIETY 0.0145F
/* And how much more in a disguised stage, away from the headquarters. An enemy who knows where
 * the generals usually stand gains far more than the league's opponents do. */
#define DISGUISE_VARIETY 0.05F

/* Neighbouring positions teach much the same, and more so in a lull, so only some are used. */
#define VALUE_SHARE 0.3F
#define LESSON_SHARE 0.6F
#define COPY_SHARE 0.3F
#define READING_SHARE 0.035F
#define LULL_SHARE 0.3F
enum { LULL_PLIES = 12 };

/* Everything here is for the side that made the move. */
typedef struct {
    Move move;
    float forecast;
    float target;
} Step;

typedef struct {
    Entrant entrants[SIDE_COUNT];
    const StageSettings *stage;
    Side learner;
    Lineup lineup; /* as the model has the two sides */
    Position start;
    Winner winner;
    unsigned plies;
    Step steps[MAX_PLIES];
} Episode;

static void set_up(Episode *episode, const League *league, Rng *rng)
{
    Rules rules = league_rules(rng);
    Side learner = (Side)rng_below(rng, SIDE_COUNT);
    Entrant *opponent = &episode->entrants[OPPONENT(learner)];

    league_learner(league, rules, rng, &episode->entrants[learner]);
    league_opponent(league, rules, rng, opponent);
    episode->stage = &stage_settings[league->stage];
    episode->learner = learner;
    episode->lineup = lineup_of(league->model, learner, opponent->policy.archetype);
    episode->start = (Position){.rules = rules, .phase = PHASE_PLAY};
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        setup_deploy(episode->start.board, side, episode->entrants[side].formation);
    }
}

static bool is_used(const World *world, float share, Rng *rng)
{
    return rng_unit(rng) < (world->board.quiet > LULL_PLIES ? LULL_SHARE * share : share);
}

static Winner verdict(const Episode *episode, const Bitboard *board)
{
    MoveSets sets;
    Winner winner = bitboard_verdict(board, bitboard_moves(board, &sets));
    bool late = episode->stage->deadline && episode->plies == episode->stage->deadline;

    return winner == UNDECIDED && late ? OPPONENT(episode->learner) : winner;
}

static void play(Episode *episode, Gradient *gradient, Rng *rng)
{
    const Entrant *entrants = episode->entrants;
    Lineup lineup = {episode->lineup.value, {entrants[RED].policy, entrants[BLUE].policy}};
    ScriptPlayer scripts[SIDE_COUNT];
    World world;

    world_start(&world, &lineup, &episode->start);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        script_start(&scripts[side], entrants[side].script, &episode->start, side, rng);
    }
    for (episode->plies = 0;; ++episode->plies) {
        Side turn = world.board.turn;
        Appraisal appraisal;
        Move move;

        episode->winner = verdict(episode, &world.board);
        if (episode->winner != UNDECIDED) {
            return;
        }
        for (Side side = 0; side < SIDE_COUNT; ++side) {
            style_apply(&entrants[side].style, &world, side, episode->plies);
        }
        if (entrants[turn].script == SCRIPT_NONE) {
            policy_pick(&world, rng_next(rng), &move);
        } else {
            move = script_choose(&scripts[turn], rng);
            move.outcome = bitboard_outcome(&world.board, move.from, move.to);
        }
        if (entrants[turn].competes && is_used(&world, LESSON_SHARE, rng)) {
            lesson_compare(gradient, &world, episode->stage->lesson_depth, rng);
        }
        episode->steps[episode->plies] =
            (Step){.move = move, .forecast = value_of(&world, &appraisal)};
        script_follow(&scripts[RED], move);
        script_follow(&scripts[BLUE], move);
        world_play(&world, move, MAX_PLIES);
    }
}

static void set_targets(Episode *episode)
{
    float next_forecast = stakes_result(episode->winner, episode->plies % SIDE_COUNT);
    float correction = 0;

    for (unsigned ply = episode->plies; ply-- > 0;) {
        Step *step = &episode->steps[ply];
        float rise = -DISCOUNT * next_forecast - step->forecast;

        correction = rise - DISCOUNT * TARGET_REACH * correction;
        step->target = step->forecast + correction;
        next_forecast = step->forecast;
    }
}

/* What a formation is charged for being easy to guess. */
static float predictability(const SetupWeights *weights, const PieceType *formation,
                            const Tally *lately, const StageSettings *stage)
{
    float disguise = lately && stage->disguised ? DISGUISE_VARIETY : 0;
    float garrison = weight_value(weights->by_spot[formation_spot(HQ_INDEX)][formation[HQ_INDEX]]);
    float excess = lately ? habit_garrison_excess(lately, formation) : 0;
    float log_odds = habit_log_odds(weights, formation);

    return SETUP_VARIETY * log_odds + disguise * (log_odds - garrison) + excess;
}

/* Another draw takes the opposite push, and the forecasts for the two are the baseline. */
static void learn_formation(Gradient *gradient, const Episode *episode, Side side,
                            const Tally *lately, Rng *rng)
{
    const Entrant *entrant = &episode->entrants[side];
    float for_red = (2 * episode->steps[0].target + stakes_result(episode->winner, RED)) / 3;
    Position start = episode->start;
    PieceType other[ARMY_SIZE];
    Appraisal appraisal;
    float advantage;
    World world;

    formation_draw(entrant->fitted, start.rules, rng, other);
    setup_deploy(start.board, side, other);
    world_start(&world, &episode->lineup, &start);
    for_red -= (episode->steps[0].forecast + value_of(&world, &appraisal)) / 2;
    advantage = (side == RED ? for_red : -for_red) -
                (predictability(entrant->fitted, entrant->formation, lately, episode->stage) -
                 predictability(entrant->fitted, other, lately, episode->stage)) /
                    2;
    gradient_add_formation(gradient, entrant->fitted, entrant->formation, advantage);
    gradient_add_formation(gradient, entrant->fitted, other, -advantage);
}

static void replay(Gradient *gradient, const Episode *episode, Rng *rng, Tally *tally)
{
    Archetype enemy = episode->entrants[OPPONENT(episode->learner)].policy.archetype;
    PieceType types[ARMY_SIZE];
    Signs signs;
    World world;

    world_start(&world, &episode->lineup, &episode->start);
    signs_start(&signs, &world.board, episode->learner);
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        types[piece] = world.board.types[signs.pieces[piece].square];
    }
    for (const Step *step = episode->steps; step < episode->steps + episode->plies; ++step) {
        Memory memory = world.memory;

        if (!episode->entrants[world.board.turn].competes && is_used(&world, COPY_SHARE, rng)) {
            lesson_copy(gradient, &world, step->move, rng);
        }
        if (rng_unit(rng) < VALUE_SHARE) {
            gradient_add_value(gradient, &world, step->target);
        }
        if (is_used(&world, READING_SHARE, rng)) {
            tally->surprise += gradient_add_likelihood(gradient, &signs, types, enemy);
            ++tally->readings;
        }
        signs_follow(&signs, &memory, &world.board, step->move);
        world_play(&world, step->move, MAX_PLIES);
    }
}

static void count_game(Tally *tally, const Episode *episode)
{
    const Entrant *learner = &episode->entrants[episode->learner];
    Archetype enemy = episode->entrants[OPPONENT(episode->learner)].policy.archetype;

    tally_add_result(tally, enemy, stakes_result(episode->winner, episode->learner));
    if (learner->fitted) {
        tally_add_formation(tally, learner->formation);
    }
}

void selfplay_learn(Gradient *gradient, const League *league, const Tally *lately, Rng *rng,
                    Tally *tally)
{
    Episode episode;

    set_up(&episode, league, rng);
    play(&episode, gradient, rng);
    if (episode.plies == 0) {
        return;
    }
    set_targets(&episode);
    replay(gradient, &episode, rng, tally);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        if (episode.entrants[side].fitted) {
            /* An opponent need not be hard to guess at the headquarters. */
            bool charged = side == episode.learner && !episode.stage->exploits;

            learn_formation(gradient, &episode, side, charged ? lately : NULL, rng);
        }
    }
    count_game(tally, &episode);
}
