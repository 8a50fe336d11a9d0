/* Finds the recurring sequence whose move into a subroutine saves most, and repeats. Sorting all
 * places by the instructions that follow them brings the copies of each sequence together. */
#include "tools/shrink/passes.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LENGTH = 20, CALL_SIZE = 3 };

typedef struct {
    Item *function;
    int index;
    int reach; /* how many instructions from here could move */
    int order; /* in the program, so that the result does not depend on qsort */
} Place;

typedef struct {
    Place *at;
    int count;
    int length;
    int saving;
} Repeat;

static const Instruction *start_of(const Place *place)
{
    return &place->function->code.at[place->index];
}

static int reach_from(const Code *code, int index)
{
    int length = 0;

    while (length < MAX_LENGTH && index + length < code->count) {
        const Instruction *next = &code->at[index + length];

        if (is_kind(next, KIND_LABEL) || is_kind(next, KIND_BRANCH) || is_kind(next, KIND_JUMP) ||
            is_kind(next, KIND_HIDDEN)) {
            break;
        }
        ++length;
    }
    return length;
}

static int shared_length(const Place *first, const Place *second)
{
    int length = 0;

    while (length < first->reach && length < second->reach &&
           instructions_equal(start_of(first) + length, start_of(second) + length)) {
        ++length;
    }
    return length;
}

static int by_order(const void *first, const void *second)
{
    return ((const Place *)first)->order - ((const Place *)second)->order;
}

static int by_instructions(const void *left, const void *right)
{
    const Place *first = left;
    const Place *second = right;
    int length = shared_length(first, second);

    if (length == first->reach || length == second->reach) {
        return first->reach != second->reach ? first->reach - second->reach : by_order(left, right);
    }
    const Instruction *one = start_of(first) + length;
    const Instruction *other = start_of(second) + length;
    if (one->opcode != other->opcode) {
        return one->opcode < other->opcode ? -1 : 1;
    }
    return one->mode != other->mode ? (int)one->mode - (int)other->mode
                                    : strcmp(one->text, other->text);
}

static int list_places(Place *places)
{
    int count = 0;

    for (int i = 0; i < items.count; ++i) {
        Item *function = items.at[i];

        for (int index = 0; index < function->code.count && !function->segment; ++index) {
            places[count] = (Place){function, index, reach_from(&function->code, index), count};
            count += places[count].reach > 1;
        }
    }
    return count;
}

/* Puts the copies in program order, and drops those that overlap an earlier one. */
static void separate(Repeat *repeat)
{
    int kept = 1;

    qsort(repeat->at, (size_t)repeat->count, sizeof(Place), by_order);
    for (int i = 1; i < repeat->count; ++i) {
        const Place *last = &repeat->at[kept - 1];

        if (repeat->at[i].function != last->function ||
            repeat->at[i].index >= last->index + repeat->length) {
            repeat->at[kept++] = repeat->at[i];
        }
    }
    repeat->count = kept;
}

static int saving_of(const Repeat *repeat)
{
    const Instruction *sequence = start_of(repeat->at);
    const Instruction *last = &sequence[repeat->length - 1];
    int size = 0;

    for (int i = 0; i < repeat->length; ++i) {
        size += instruction_size(&sequence[i]);
    }
    bool needs_return = falls_through(last) && !is_kind(last, KIND_CALL);
    return repeat->count * (size - CALL_SIZE) - size - needs_return;
}

/* `best->at` and `spare` each have room for all the places. */
static void find_best(const Place *sorted, int count, Repeat *best, Place *spare)
{
    best->saving = 0;
    for (int first = 0; first + 1 < count; ++first) {
        int shortest = first ? shared_length(&sorted[first - 1], &sorted[first]) + 1 : 1;
        int longest = shared_length(&sorted[first], &sorted[first + 1]);

        for (int length = shortest; length <= longest; ++length) {
            Repeat repeat = {spare, 0, length, 0};

            while (first + repeat.count < count &&
                   shared_length(&sorted[first], &sorted[first + repeat.count]) >= length) {
                spare[repeat.count] = sorted[first + repeat.count];
                ++repeat.count;
            }
            separate(&repeat);
            repeat.saving = saving_of(&repeat);
            if (repeat.saving > best->saving) {
                repeat.at = memcpy(best->at, spare, (size_t)repeat.count * sizeof(Place));
                *best = repeat;
            }
        }
    }
}

static void extract(const Repeat *repeat)
{
    Item *routine = item_named(intern("shared_%s", new_label()));
    const Instruction *sequence = start_of(repeat->at);
    bool returns = falls_through(&sequence[repeat->length - 1]);

    routine->kind = ITEM_FUNCTION;
    for (int i = 0; i < repeat->length; ++i) {
        code_add(&routine->code, sequence[i]);
    }
    code_add(&routine->code, instruction_to("rts", NULL));
    share_endings(&routine->code);

    for (int copy = repeat->count - 1; copy >= 0; --copy) {
        const Place *place = &repeat->at[copy];
        Code *code = &place->function->code;

        code->at[place->index] = instruction_to(returns ? "jsr" : "tail", routine->name);
        for (int i = 1; i < repeat->length; ++i) {
            code_remove(code, place->index + 1);
        }
    }
}

void outline(void)
{
    /* Each round takes away more bytes than it adds, so there are never more instructions. */
    int room = 1;

    for (int i = 0; i < items.count; ++i) {
        room += items.at[i]->kind == ITEM_FUNCTION ? item_size(items.at[i]) : 0;
    }
    Place *places = allocate(room, sizeof(Place));
    Place *spare = allocate(room, sizeof(Place));
    Repeat best = {.at = allocate(room, sizeof(Place))};

    for (;;) {
        int count = list_places(places);

        qsort(places, (size_t)count, sizeof(Place), by_instructions);
        find_best(places, count, &best, spare);
        if (best.saving == 0) {
            return;
        }
        extract(&best);
    }
}
