#include "tools/sparring/style.h"

#include "core/random.h"
#include "player/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Style styles[] = {
    {.name = "rush",
     .formation = "mjg gen ltg spy pln tnk "
                  "col tnk eng lt2 min cap "
                  "ltc maj flg pln lt1 cap "
                  "lt2 cav min eng lt1",
     .one_bridge = true,
     .march = 1.0,
     .caution = 0.4,
     .vigilance = 1.0},
    {.name = "fortress",
     .formation = "spy ltg tnk tnk mjg col "
                  "pln min eng eng min pln "
                  "ltc cap flg maj lt1 cap "
                  "lt2 lt1 gen cav lt2",
     .waits = true,
     .march = 0.6,
     .caution = 0.35,
     .vigilance = 1.2},
    {.name = "raid",
     .formation = "col ltg pln pln gen ltc "
                  "tnk mjg eng eng tnk maj "
                  "cap lt1 flg min spy cap "
                  "lt2 cav min lt1 lt2",
     .march = 0.8,
     .caution = 0.5,
     .vigilance = 1.0,
     .raid = 18.0},
    {.name = "storm",
     .formation = "ltg gen tnk tnk mjg col "
                  "spy ltc pln pln maj eng "
                  "cap eng lt1 flg cav cap "
                  "lt2 min min lt1 lt2",
     .march = 3.0,
     .caution = 0.1,
     .vigilance = 0.5,
     .raid = 60.0},
    {.name = "column",
     .formation = "col gen spy min eng pln "
                  "tnk ltg pln eng cap lt1 "
                  "ltc maj tnk flg cav cap "
                  "lt2 lt1 mjg min lt2",
     .one_bridge = true,
     .march = 3.0,
     .caution = 0.2,
     .vigilance = 0.8,
     .raid = 40.0},
};

const Style *style_named(const char *name)
{
    for (size_t i = 0; i < sizeof styles / sizeof *styles; ++i) {
        if (strcmp(name, styles[i].name) == 0) {
            return &styles[i];
        }
    }
    return NULL;
}

static void swap(PieceType *formation, size_t first, size_t second)
{
    PieceType held = formation[first];

    formation[first] = formation[second];
    formation[second] = held;
}

static void mirror(PieceType *formation)
{
    for (size_t row = 0; row < ARMY_SIZE; row += FILE_COUNT) {
        size_t end = row + FILE_COUNT < ARMY_SIZE ? row + FILE_COUNT : ARMY_SIZE;

        for (size_t left = row, right = end - 1; left < right; ++left, --right) {
            swap(formation, left, right);
        }
    }
}

/* Pieces of one class may change places without changing the style. */
static int class_of(PieceType type)
{
    if (type <= MAJOR_GENERAL) {
        return GENERAL;
    }
    if (is_officer(type)) {
        return COLONEL;
    }
    return type >= CAPTAIN && type <= SPY && type != ENGINEER ? CAPTAIN : type;
}

void style_arrange(const void *context, uint64_t seed, Rules rules, PieceType *formation)
{
    enum { TRIES = 200 };
    const Style *style = context;
    char ids[sizeof(ArmyText)];
    Random rng;
    Error error;

    snprintf(ids, sizeof ids, "%s", style->formation);
    if (!protocol_read_army(ids, rules, formation, &error)) {
        fprintf(stderr, "%s: %s\n", style->name, error.text);
        abort();
    }
    random_seed(&rng, (uint32_t)seed);
    if (random_below(&rng, 2)) {
        mirror(formation);
    }
    for (int i = 0; i < TRIES; ++i) {
        uint8_t first = random_below(&rng, ARMY_SIZE);
        uint8_t second = random_below(&rng, ARMY_SIZE);

        if (class_of(formation[first]) == class_of(formation[second])) {
            swap(formation, first, second);
        }
    }
}
