#include "review/judgement.h"

#include <math.h>
#include <string.h>

/* Whatever is shown as 50%. */
#define EVEN_CHANCE 0.495F

/* A position needs less search than a choice between moves does. */
enum { SHARE_FOR_A_POSITION = 4 };

/* A certain result stays certain. */
static Points points_of(float chance)
{
    if (chance <= 0 || chance >= 1) {
        return chance <= 0 ? 0 : 100;
    }
    float log_odds = FORECAST_SLOPE * logf(chance / (1 - chance)) + FORECAST_OFFSET;

    return (Points)lroundf(100 / (1 + expf(-log_odds)));
}

bool was_played_out(const History *game)
{
    return game->now.seen.phase == PHASE_OVER && game->now.seen.reason < REASON_RESIGNATION;
}

Points result_points(const History *game)
{
    Winner winner = game->now.seen.winner;

    return winner == DRAW ? 50 : winner == game->now.viewer ? 100 : 0;
}

static Grade grade_of(const Judgement *judgement)
{
    Points loss = judgement->best_chance - judgement->played_chance;

    return loss >= BLUNDER_POINTS      ? GRADE_BLUNDER
           : loss >= MISTAKE_POINTS    ? GRADE_MISTAKE
           : loss >= INACCURACY_POINTS ? GRADE_INACCURACY
           : judgement->best.from == judgement->played.from &&
                   judgement->best.to == judgement->played.to
               ? GRADE_BEST
               : GRADE_SOUND;
}

static Points chance_after_battle(const History *game, uint16_t ply, uint64_t seed, Limits limits)
{
    History after;

    limits.nodes = (limits.nodes + SHARE_FOR_A_POSITION - 1) / SHARE_FOR_A_POSITION;
    limits.milliseconds = (limits.milliseconds + SHARE_FOR_A_POSITION - 1) / SHARE_FOR_A_POSITION;
    history_until(game, (uint16_t)(ply + 1), &after);
    return points_of(brain_chance(LEVEL_HARD, seed, &after, &limits));
}

/* A verdict that was to be expected is no luck, however much it matters. */
static Luck luck_of(const Judgement *judgement)
{
    Points swing = judgement->chance_after - judgement->played_chance;
    Outcome outcome = judgement->played.outcome;

    if (outcome == NO_BATTLE || judgement->outcome_chance >= EVEN_CHANCE) {
        return LUCK_NONE;
    }
    return swing >= INACCURACY_POINTS && outcome != OUTCOME_LOST   ? LUCK_GOOD
           : swing <= -INACCURACY_POINTS && outcome != OUTCOME_WON ? LUCK_BAD
                                                                   : LUCK_NONE;
}

void judge_move(const History *game, uint16_t ply, uint64_t seed, const Limits *limits,
                Judgement *judgement)
{
    Limits search = *limits;
    Move played = game->moves[ply];
    Analysis analysis;
    History before;
    const Position *seen = &before.now.seen;

    if (search.nodes == 0 && search.milliseconds == 0) {
        search.nodes = JUDGEMENT_NODES;
    }
    history_until(game, ply, &before);
    brain_analyse(LEVEL_HARD, seed, &before, &(Move){played.from, played.to, NO_BATTLE}, &search,
                  &analysis);
    *judgement = (Judgement){
        .played = played,
        .best = analysis.moves[0].move,
        .played_chance = points_of(analysis_find(&analysis, played)->chance),
        .best_chance = points_of(analysis.moves[0].chance),
        .motive = motive_of(seen, &analysis, analysis.moves[0].move),
    };
    judgement->grade = grade_of(judgement);
    if (judgement->grade >= GRADE_INACCURACY) {
        judgement->flaw = flaw_of(seen, &analysis, played);
    }
    if (played.outcome != NO_BATTLE) {
        judgement->outcome_chance = attack_chance(seen, &analysis, played, played.outcome);
    }
    judgement->chance_after = ply + 1 == game->plies && was_played_out(game) ? result_points(game)
                              : played.outcome != NO_BATTLE
                                  ? chance_after_battle(game, ply, seed, search)
                                  : judgement->played_chance;
    judgement->luck = luck_of(judgement);
}

void judge_piece(const History *game, uint16_t ply, uint64_t seed, Square square,
                 float chances[TYPE_COUNT])
{
    Analysis analysis;
    History history;

    /* The computer cannot think about a game that is over: its last opinion stands. */
    if (ply == game->plies && was_played_out(game) && ply > 0) {
        Move last = game->moves[--ply];

        square = square == last.to && last.outcome != OUTCOME_LOST ? last.from : square;
    }
    history_until(game, ply, &history);
    brain_analyse(LEVEL_HARD, seed, &history, NULL, &(Limits){.nodes = 1, .threads = 1}, &analysis);
    memcpy(chances, analysis.odds[square], sizeof analysis.odds[square]);
}
