#include "ai/search/looks.h"

#include "ai/search/bitboard.h"

enum {
    SAPPERS = 1 << PLANE | 1 << ENGINEER,
    CHARGERS = 1 << TANK | 1 << CAVALRY,
    RANKED = (1 << ENGINEER) - 1
};

Guise looks_guise(TypeSet looks)
{
    if (looks & TYPE_SET(MINE)) {
        return looks == UNKNOWN_LOOKS ? GUISE_STILL : GUISE_WALL;
    }
    switch (looks) {
    case MOBILE_TYPES:
        return GUISE_MOVED;
    case TYPE_SET(PLANE):
        return GUISE_PLANE;
    case TYPE_SET(ENGINEER):
        return GUISE_ENGINEER;
    case SAPPERS:
        return GUISE_SAPPER;
    case SAPPERS | CHARGERS:
        return GUISE_FAST;
    default:
        return looks & RANKED ? (Guise)(31 - __builtin_clz(looks & RANKED)) : GUISE_SPY;
    }
}

/* A flag can make the evidence clash. The newer then stands. */
static TypeSet narrow(TypeSet looks, TypeSet allowed)
{
    if (!allowed) {
        return looks;
    }
    return looks & allowed ? looks & allowed : allowed;
}

TypeSet looks_after_move(TypeSet looks, Side side, Move move, uint64_t occupied)
{
    TypeSet able = MOBILE_TYPES;

    if (geometry.distance[move.from][move.to] > 1) {
        Cells charge = cells_squares(cells_charge(geometry.cells_of[move.from], side, occupied));

        able = (TypeSet)((geometry.flights[move.from] >> move.to & 1) << PLANE |
                         (bitboard_slides(move.from, occupied) >> move.to & 1) << ENGINEER |
                         (charge >> move.to & 1) * CHARGERS);
    }
    return narrow(looks, able);
}

TypeSet looks_after_attack(TypeSet looks, Rules rules, PieceType other, Outcome outcome)
{
    return narrow(looks, attackers_table[rules & BATTLE_RULES][other][outcome] & MOBILE_TYPES);
}

TypeSet looks_after_defence(TypeSet looks, Rules rules, PieceType other, Outcome outcome)
{
    return narrow(looks, defenders_table[rules & BATTLE_RULES][other][outcome] & UNKNOWN_LOOKS);
}
