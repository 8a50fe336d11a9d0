#include "tools/sparring/odds.h"

#include "ai/notebook/notebook.h"

#include <string.h>

enum { BALANCING_ROUNDS = 12 };

/* Headquarters tend to hold mines, and bridge ends strong pieces. */
static double habit(Square origin, PieceType type)
{
    if (IS_HQ(origin)) {
        return type == MINE ? 8 : type <= MAJOR_GENERAL ? 2 : 1;
    }
    return is_bridge_end(origin) && type <= TANK ? 2 : 1;
}

/* Scales the types to the army's counts, and then each piece to a total of one. */
static void balance(double (*weight)[TYPE_COUNT], uint8_t pieces)
{
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        double total = 0;

        for (uint8_t i = 0; i < pieces; ++i) {
            total += weight[i][type];
        }
        for (uint8_t i = 0; i < pieces && total > 0; ++i) {
            weight[i][type] *= army_count[type] / total;
        }
    }
    for (uint8_t i = 0; i < pieces; ++i) {
        double total = 0;

        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            total += weight[i][type];
        }
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            weight[i][type] /= total;
        }
    }
}

void odds_estimate(Odds *odds, const History *history)
{
    double weight[ARMY_SIZE][TYPE_COUNT] = {{0}};
    Notebook notebook;

    notebook_read(&notebook, history);
    for (uint8_t i = 0; i < notebook.count; ++i) {
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            if (notebook.pieces[i].can_be & TYPE_SET(type)) {
                weight[i][type] = habit(notebook.pieces[i].origin, type);
            }
        }
    }
    for (int round = 0; round < BALANCING_ROUNDS; ++round) {
        balance(weight, notebook.count);
    }
    memset(odds, 0, sizeof *odds);
    for (uint8_t i = 0; i < notebook.count; ++i) {
        if (notebook.pieces[i].square != NO_SQUARE) {
            memcpy(odds->of[notebook.pieces[i].square], weight[i], sizeof weight[i]);
        }
    }
}
