/* What the routines in cc65's library do. A call to one that is not listed stops the build. */
#include "tools/shrink/passes.h"

#include <fnmatch.h>

typedef struct {
    const char *pattern;
    Effect effect;
} Routine;

/* The first match counts. Those that stack.c expands need only say what they keep. */
static const Routine routines[] = {
    {"pusha", {-1, A, FLAGS, A | X}},
    {"pushax", {-2, A | X, FLAGS, A | X}},
    {"pusha0", {0, 0, 0, A}},
    {"incsp1", {1, 0, 0, A | X | Y}},
    {"incsp[2-8]", {0, 0, 0, A | X}},
    {"stax[0y]sp", {0, 0, 0, A | X}},
    {"bool*", {0, FLAGS, A | X | FLAGS, Y}},
    {"tos*a0", {2, A, FLAGS, 0}},
    {"tos*00", {2, 0, FLAGS, 0}},
    {"tosicmp0", {2, A, FLAGS, 0}},
    {"tosicmp", {2, A | X, FLAGS, 0}},
    {"tos*[!e]ax", {2, A | X, A | X | FLAGS, 0}},
    {"tos[gln]eax", {2, A | X, A | X | FLAGS, 0}},
    {"tosu[gl]eax", {2, A | X, A | X | FLAGS, 0}},
    {"staspidx", {2, A | Y, FLAGS, 0}},
    {"staxspidx", {2, A | X | Y, FLAGS, 0}},
    {"ldaxi", {0, A | X, A | X | FLAGS, 0}},
    {"lda*idx", {0, A | X | Y, A | X | FLAGS, 0}},
    {"[as][sh][lr]axy", {0, A | X | Y, FLAGS, 0}},
    {"[id][ne]caxy", {0, A | X | Y, FLAGS, 0}},
    {"[as][sh][lr]ax[1-4]", {0, A | X, FLAGS, Y}},
    {"[id][ne]cax[12]", {0, A | X, FLAGS, Y}},
    {"[id][ne]cax[3-8]", {0, A | X, FLAGS, 0}},
    {"mulax*", {0, A | X, FLAGS, 0}},
    {"bnega", {0, A, A | X | FLAGS, Y}},
    {"bnegax", {0, A | X, A | X | FLAGS, Y}},
    {"negax", {0, A | X, FLAGS, Y}},
    {"complax", {0, A | X, FLAGS, Y}},
    {"_memcpy", {4, A | X, PROCESSOR, 0}},
    {"_memmove", {4, A | X, PROCESSOR, 0}},
    {"_memset", {4, A | X, PROCESSOR, 0}},
    {"_memcmp", {4, A | X, PROCESSOR, 0}},
    {"__bzero", {2, A | X, PROCESSOR, 0}},
};

void describe_external(Item *item)
{
    for (int i = 0; i < COUNT_OF(routines) && !item->effect_known; ++i) {
        if (fnmatch(routines[i].pattern, item->name, 0) == 0) {
            item->effect = routines[i].effect;
            item->effect_known = true;
        }
    }
    /* Any other name from C is an assembly routine, whose last argument comes in AX. */
    if (item->name[0] == '_') {
        item->effect.reads = A | X;
        item->effect.writes = PROCESSOR;
    }
}
