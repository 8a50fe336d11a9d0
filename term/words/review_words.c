#include "term/words/review_words.h"

#include "record/notation.h"
#include "term/words/words.h"

Phrase motive_words(Motive motive)
{
    Word square = motive.other != NO_SQUARE ? square_text(motive.other) : (Word){""};
    const char *other = square.text;
    const char *mover = type_name(motive.mover);
    int chance = percent(motive.chance);

    switch (motive.kind) {
    case MOTIVE_NONE:
        break;
    case MOTIVE_STORMS_HQ:
        return phrase(_("It storms the HQ, and wins the game %d%% of the time."), chance);
    case MOTIVE_STOPS_RAIDER:
        return phrase(_("It attacks the raider on %s (chance to remove it: %d%%)."), other, chance);
    case MOTIVE_CLEARS_MINE:
        return phrase(_("It goes mine-hunting on %s (chance of a mine: %d%%)."), other, chance);
    case MOTIVE_WINS_PIECE:
        return phrase(_("It should win the battle on %s (%d%%)."), other, chance);
    case MOTIVE_TRADES:
        return phrase(_("It should remove the piece on %s (%d%%), but may fall too."), other,
                      chance);
    case MOTIVE_PROBES:
        return phrase(_("It risks the %s to learn what is on %s."), mover, other);
    case MOTIVE_TAKES_HQ:
        return phrase("%s", _("It takes the HQ, and wins."));
    case MOTIVE_GUARDS_HQ:
        return phrase("%s", _("It puts a guard in the empty HQ."));
    case MOTIVE_ESCAPES:
        return phrase(_("It escapes the piece on %s, which should beat it (%d%%)."), other, chance);
    case MOTIVE_BACKS_FLAG:
        return phrase(_("It gives the flag the strength of the %s."), mover);
    case MOTIVE_THREATENS:
        return phrase(_("It threatens the piece on %s, which it should beat (%d%%)."), other,
                      chance);
    case MOTIVE_MEETS_RAIDER:
        return phrase(_("It sends the %s to meet the raider on %s."), mover, other);
    case MOTIVE_MARCHES:
        return phrase(_("It brings the %s nearer to the enemy's HQ."), mover);
    case MOTIVE_MAKES_WAY:
        return phrase(_("It makes way for the stronger piece on %s."), other);
    case MOTIVE_ADVANCES:
        return phrase(_("It brings the %s forward."), mover);
    case MOTIVE_FALLS_BACK:
        return phrase(_("It brings the %s closer to home, to defend the HQ."), mover);
    case MOTIVE_WAITS:
        return phrase("%s", _("It regroups, and leaves the enemy to take the risks."));
    case FLAW_LONG_ODDS:
        return phrase(_("The attack was likely to cost the piece (%d%%)."), chance);
    case FLAW_LEAVES_HQ:
        return phrase(_("It left the HQ empty, with a raider on %s."), other);
    case FLAW_LEAVES_FLAG:
        return phrase("%s", _("It left the flag with nothing behind it."));
    case FLAW_WALKS_INTO_DANGER:
        return phrase(_("The piece on %s should beat it there (%d%%)."), other, chance);
    }
    return NO_WORDS;
}

const char *grade_mark(Grade grade)
{
    static const char *const marks[] = {"", "", "?!", "?", "??"};

    return marks[grade];
}

static const char *fault_name(Grade grade)
{
    return grade == GRADE_BLUNDER   ? _("Blunder")
           : grade == GRADE_MISTAKE ? _("Mistake")
                                    : _("Inaccuracy");
}

static Phrase grade_words(const Judgement *judgement)
{
    Phrase motive = motive_words(judgement->motive);
    Word best = move_text(judgement->best);

    if (judgement->grade == GRADE_BEST) {
        return phrase(_("The best move. %s"), motive.text);
    }
    if (judgement->played_chance == judgement->best_chance) {
        return phrase(_("A sound move, as good as the computer's %s."), best.text);
    }
    if (judgement->grade == GRADE_SOUND) {
        return phrase(_("A sound move: %d%%, where %s gives %d%%."), judgement->played_chance,
                      best.text, judgement->best_chance);
    }
    Phrase words =
        phrase(_("%s: %d%% down to %d%%. %s"), fault_name(judgement->grade), judgement->best_chance,
               judgement->played_chance, motive_words(judgement->flaw).text);

    phrase_add_paragraph(&words, phrase(_("Better: %s. %s"), best.text, motive.text));
    return words;
}

Phrase judgement_words(const Judgement *judgement)
{
    Phrase words = grade_words(judgement);
    int odds = percent(judgement->outcome_chance);

    if (judgement->luck != LUCK_NONE) {
        phrase_add_paragraph(
            &words,
            judgement->luck == LUCK_BAD
                ? phrase(_("Bad luck: the battle goes this way only %d%% of the time."), odds)
                : phrase(_("Good luck: the battle goes this way only %d%% of the time."), odds));
    }
    return words;
}

const char *cause_words(const Judgement *judgement, Move move)
{
    if (judgement == NULL) {
        return move.outcome != NO_BATTLE ? _("Attacked") : _("Enemy's move");
    }
    Points given = judgement->best_chance - judgement->played_chance;
    Points swing = judgement->chance_after - judgement->played_chance;

    if (judgement->grade >= GRADE_INACCURACY && given >= swing && given >= -swing) {
        return fault_name(judgement->grade);
    }
    return judgement->luck == LUCK_BAD    ? _("Bad luck")
           : judgement->luck == LUCK_GOOD ? _("Good luck")
           : move.outcome != NO_BATTLE    ? _("Battle")
                                          : _("Your move");
}
