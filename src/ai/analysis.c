#include "ai/analysis.h"

#include <stddef.h>

const RankedMove *analysis_find(const Analysis *analysis, Move move)
{
    for (unsigned i = 0; i < analysis->count; ++i) {
        const RankedMove *ranked = &analysis->moves[i];

        if (ranked->move.from == move.from && ranked->move.to == move.to) {
            return ranked;
        }
    }
    return NULL;
}
