#include "term/words/words.h"

#include "ai/notebook/odds.h"
#include "core/setup.h"
#include "record/notation.h"

#include <string.h>

static const struct {
    const char *name;
    const char *label;
    const char *brief;
} type_words[TYPE_COUNT] = {
    {N_("general"), N_("GEN"), NC_("short", "gen")},
    {N_("lieutenant general"), N_("LTG"), NC_("short", "ltg")},
    {N_("major general"), N_("MJG"), NC_("short", "mjg")},
    {N_("plane"), N_("PLN"), NC_("short", "pln")},
    {N_("tank"), N_("TNK"), NC_("short", "tnk")},
    {N_("colonel"), N_("COL"), NC_("short", "col")},
    {N_("lieutenant colonel"), N_("LTC"), NC_("short", "ltc")},
    {N_("major"), N_("MAJ"), NC_("short", "maj")},
    {N_("captain"), N_("CAP"), NC_("short", "cap")},
    {N_("first lieutenant"), N_("LT1"), NC_("short", "lt1")},
    {N_("second lieutenant"), N_("LT2"), NC_("short", "lt2")},
    {N_("cavalry"), N_("CAV"), NC_("short", "cav")},
    {N_("engineer"), N_("ENG"), NC_("short", "eng")},
    {N_("spy"), N_("SPY"), NC_("short", "spy")},
    {N_("mine"), N_("MIN"), NC_("short", "min")},
    {N_("flag"), N_("FLG"), NC_("short", "flg")},
};

const char *side_name(Side side)
{
    return side == RED ? _("Red") : _("Blue");
}

const char *player_kind_name(PlayerKind kind)
{
    static const char *const names[PLAYER_KIND_COUNT] = {
        N_("human"),  N_("random"), N_("easy"),   "bbc",
        N_("normal"), N_("hard"),   N_("engine"), N_("remote"),
    };

    return _(names[kind]);
}

const char *type_name(PieceType type)
{
    return type == HIDDEN ? _("piece") : _(type_words[type].name);
}

const char *type_label(PieceType type)
{
    return _(type_words[type].label);
}

const char *type_short(PieceType type)
{
    return text_in_context(type_words[type].brief);
}

const char *type_narrow(PieceType type)
{
    return type == PLANE ? text_in_context(NC_("narrow", "pln")) : type_short(type);
}

bool type_names_are_wide(void)
{
    return strlen(type_short(PLANE)) > strlen("pln");
}

const char *type_movement(PieceType type)
{
    switch (type) {
    case PLANE:
        return _("Flies any distance along a file, over anything; or one square sideways.");
    case TANK:
    case CAVALRY:
        return _("Moves one square, or two straight ahead if the first is empty.");
    case ENGINEER:
        return _("Slides any distance along a rank or file, over empty squares.");
    case MINE:
    case FLAG:
        return _("Never moves.");
    default:
        return _("Moves one square forward, back or sideways.");
    }
}

const char *type_remark(PieceType type, Rules rules)
{
    bool tank_wins = rules & RULE_TANK_BEATS_ENGINEER;

    switch (type) {
    case GENERAL:
        return _("An officer. Loses to the spy.");
    case PLANE:
        return _("Beats mines.");
    case TANK:
        return tank_wins ? "" : _("Loses to engineers.");
    case ENGINEER:
        return tank_wins ? _("Beats mines.") : _("Beats mines and tanks.");
    case SPY:
        return _("Beats the general.");
    case MINE:
        return rules & RULE_MINE_SURVIVES ? _("Beats all but planes and engineers.")
                                          : _("Blows up with its attacker.");
    case FLAG:
        return _("Fights as the friend behind it.");
    default:
        return is_officer(type) ? _("An officer.") : "";
    }
}

const char *rule_meaning(uint8_t bit)
{
    static const char *const meanings[RULE_COUNT] = {
        N_("The tank beats the engineer"),
        N_("A mine survives the attacker that it stops"),
        N_("A side with no officer left loses"),
        N_("The flag may not start on the back rank"),
    };

    return _(meanings[bit]);
}

static const struct {
    const char *name;
    const char *advice;
} stock_words[STOCK_COUNT] = {
    {N_("Balanced"), N_("A general stands at each bridge. Probe with a tank or a plane, and then "
                        "follow where it wins.")},
    {N_("Spearhead"), N_("Your two best generals share the left bridge. Cross early, and bring an "
                         "officer behind them.")},
    {N_("Fortress"), N_("Scouts in front, and the general at home. Let the enemy spend pieces, "
                        "and then strike back.")},
    {N_("Air raid"), N_("Both planes face the enemy HQ. Clear its guard from the air, and then "
                        "send an officer in.")},
};

const char *stock_name(int stock)
{
    return _(stock_words[stock].name);
}

const char *stock_advice(int stock)
{
    return _(stock_words[stock].advice);
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_WON] = N_("won"), [OUTCOME_LOST] = N_("lost"), [OUTCOME_BOTH] = N_("both")};

    return outcome == NO_BATTLE ? "" : _(names[outcome]);
}

const char *outcome_sign(Outcome outcome)
{
    static const char *const signs[] = {[OUTCOME_WON] = NC_("sign", "W"),
                                        [OUTCOME_LOST] = NC_("sign", "."),
                                        [OUTCOME_BOTH] = NC_("sign", "=")};

    return text_in_context(signs[outcome]);
}

const char *notice_words(Notice notice)
{
    static const char *const words[NOTICE_COUNT] = {
        [NOTICE_ON_BRIDGE] = N_("A mine or the flag may not stand on a bridge end."),
        [NOTICE_ON_BACK_RANK] = N_("In this game the flag may not stand on the back rank."),
        [NOTICE_NOT_YOURS] = N_("Choose one of your own pieces."),
        [NOTICE_CANNOT_MOVE] = N_("That piece cannot move."),
        [NOTICE_OUT_OF_REACH] = N_("That piece cannot go there."),
        [NOTICE_NOT_YOUR_TURN] = N_("It is not your turn."),
    };

    return notice == NOTICE_NONE ? "" : _(words[notice]);
}

static Phrase span_words(PieceType strongest, PieceType weakest)
{
    return strongest == weakest ? phrase("%s", type_short(strongest))
                                : phrase(text_in_context(NC_("range", "%s-%s")),
                                         type_short(strongest), type_short(weakest));
}

/* Whole words would fill the panel, so a long run of ranks is given by its ends. */
Phrase types_words(TypeSet types)
{
    enum { SHORTEST_RUN = 4 };
    Phrase words = {""};

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        int run = __builtin_ctz(~(unsigned)(types & MOBILE_TYPES) >> type);
        PieceType last =
            type_names_are_wide() && run >= SHORTEST_RUN ? (PieceType)(type + run - 1) : type;

        if (types & TYPE_SET(type)) {
            phrase_add(&words, "%s%s",
                       words.text[0] != '\0' ? text_in_context(NC_("between names", " ")) : "",
                       span_words(type, last).text);
        }
        type = last;
    }
    return words;
}

static Phrase ends_words(TypeSet types)
{
    PieceType weakest = TYPE_COUNT - 1;

    while (!(types & TYPE_SET(weakest))) {
        --weakest;
    }
    return span_words((PieceType)__builtin_ctz(types), weakest);
}

Phrase range_words(TypeSet types, bool in_full)
{
    enum { WIDE_GAP = 0xF };
    PieceType gap = (PieceType)__builtin_ctz(types);

    while (types >> gap & WIDE_GAP) {
        ++gap;
    }
    TypeSet outliers = (TypeSet)(types >> gap << gap);
    Phrase range = ends_words(types ^ outliers);

    if (outliers == 0) {
        return range;
    }
    return in_full ? phrase("%s %s", range.text, ends_words(outliers).text)
                   : phrase("%s+", range.text);
}

int percent(float chance)
{
    const float rounding = 1e-5F;
    int whole = (int)(chance * 100 + 0.5F);

    return whole == 0 ? chance > rounding : whole == 100 && chance < 1 - rounding ? 99 : whole;
}

Phrase chance_words(PieceType type, float chance)
{
    return phrase("%s %d%%", type_short(type), percent(chance));
}

Phrase likeliest_words(const float *chances, TypeSet can_be)
{
    enum { MOST_LISTED = 3 };
    Phrase list = {""};

    for (int i = 0; i < MOST_LISTED && can_be != 0; ++i) {
        PieceType type = odds_likeliest(chances, can_be);

        phrase_add(&list, "%s%s", i > 0 ? "  " : "", chance_words(type, chances[type]).text);
        can_be &= (TypeSet)~TYPE_SET(type);
    }
    return phrase(_("Likeliest: %s"), list.text);
}

Phrase strength_words(PieceType type, Rules rules)
{
    TypeSet met[OUTCOME_BOTH + 1] = {0};

    for (PieceType other = 0; other < FLAG; ++other) {
        met[battle_outcome(rules, type, other)] |= TYPE_SET(other);
    }
    return __builtin_popcount(met[OUTCOME_WON]) < __builtin_popcount(met[OUTCOME_LOST])
               ? phrase(_("Beats only: %s"), types_words(met[OUTCOME_WON]).text)
               : phrase(_("Loses only to: %s"), types_words(met[OUTCOME_LOST]).text);
}

static Phrase clue_cause(const Clue *clue)
{
    static const char *const causes[] = {
        [CLUE_BRIDGE_END] = N_("Started on a bridge end"),
        [CLUE_BACK_RANK] = N_("Started on the back rank"),
        [CLUE_OUR_HALF] = N_("Started on your side"),
        [CLUE_IN_OUR_HQ] = N_("Stood in your HQ"),
        [CLUE_COUNTS] = N_("By the piece counts"),
        [CLUE_FLAG] = N_("By the flag's strength"),
        [CLUE_PLAYED_ON] = N_("The game went on"),
        [CLUE_ENDING] = N_("By how the game ended"),
    };
    Phrase own = clue->fought_as == clue->own || clue->fought_as >= TYPE_COUNT
                     ? phrase("%s", type_name(clue->own < TYPE_COUNT ? clue->own : HIDDEN))
                     : phrase(_("flag (as %s)"), type_name(clue->fought_as));

    switch (clue->kind) {
    case CLUE_MOVED:
        return phrase(_("Moved %s"), move_text(clue->move).text);
    case CLUE_BEAT:
        return phrase(_("Beat your %s"), own.text);
    case CLUE_LOST_TO:
        return phrase(_("Lost to your %s"), own.text);
    case CLUE_FELL_WITH:
        return phrase(_("Fell with your %s"), own.text);
    default:
        return phrase("%s", _(causes[clue->kind]));
    }
}

Phrase clue_words(const Clue *clue, bool in_full)
{
    enum { MOST_LISTED = 4 };

    if (!in_full && __builtin_popcount(clue->ruled_out) > MOST_LISTED) {
        return clue_cause(clue);
    }
    return phrase(_("%s: not %s"), clue_cause(clue).text, types_words(clue->ruled_out).text);
}

Phrase piece_words(Piece piece)
{
    return phrase(_("%s's %s"), side_name(SIDE_OF(piece)), type_name(TYPE_OF(piece)));
}

/* A flag's strength is not its own, so whoever can see it is told what stood behind. */
static Phrase defender_words(const Position *position, Square square)
{
    Piece piece = position->board[square];
    Square cell = cell_beside(square, OPPONENT(SIDE_OF(piece)));
    Piece behind = cell != NO_SQUARE ? position->board[square_of(cell)] : EMPTY;

    if (TYPE_OF(piece) != FLAG) {
        return piece_words(piece);
    }
    return BELONGS_TO(behind, SIDE_OF(piece))
               ? phrase(_("%s (%s behind)"), piece_words(piece).text, type_name(TYPE_OF(behind)))
               : phrase(_("%s (no friend behind)"), piece_words(piece).text);
}

Phrase move_words(const Position *before, Move move)
{
    Phrase mover = piece_words(before->board[move.from]);
    Word path = move_text(move);

    if (move.outcome == NO_BATTLE) {
        return phrase(_("%s moved %s."), mover.text, path.text);
    }
    Phrase defender = defender_words(before, move.to);

    switch (move.outcome) {
    case OUTCOME_WON:
        return phrase(_("%s: %s won against %s."), path.text, mover.text, defender.text);
    case OUTCOME_LOST:
        return phrase(_("%s: %s lost to %s."), path.text, mover.text, defender.text);
    default:
        return phrase(_("%s: %s and %s both fell."), path.text, mover.text, defender.text);
    }
}

static const char *draw_words(Reason reason)
{
    switch (reason) {
    case REASON_HEADQUARTERS:
        return _("A draw: both headquarters are taken.");
    case REASON_ARMY:
        return _("A draw: neither army has a piece that can move.");
    case REASON_OFFICERS:
        return _("A draw: neither side has any officers left.");
    case REASON_QUIET:
        return _("A draw: 100 quiet moves went by without a battle.");
    default:
        return _("A draw, by agreement.");
    }
}

Phrase result_words(const Position *position)
{
    if (position->winner == DRAW) {
        return phrase("%s", draw_words(position->reason));
    }
    const char *winner = side_name(position->winner);
    const char *loser = side_name(OPPONENT(position->winner));

    switch (position->reason) {
    case REASON_HEADQUARTERS:
        return phrase(_("%s wins: an officer has taken %s's headquarters."), winner, loser);
    case REASON_ARMY:
        return phrase(_("%s wins: %s's army has no piece left that can move."), winner, loser);
    case REASON_OFFICERS:
        return phrase(_("%s wins: %s has no officers left."), winner, loser);
    case REASON_BLOCKED:
        return phrase(_("%s wins: %s is blocked, with no legal move."), winner, loser);
    case REASON_TIME:
        return phrase(_("%s wins: %s has run out of time."), winner, loser);
    case REASON_FORFEIT:
        return phrase(_("%s wins by %s's forfeit."), winner, loser);
    default:
        return phrase(_("%s wins by %s's resignation."), winner, loser);
    }
}
