/* A function's frame is its arguments and locals. Functions that are never active together share
 * the same bytes, so all the frames of a program fit in the zero page. */
#include "tools/shrink/flow.h"
#include "tools/shrink/passes.h"

#include <stdlib.h>
#include <string.h>

/* Whether every use of a local names one of its bytes directly. */
static bool is_scalar(const Item *function, const Item *local)
{
    for (int i = 0; i < function->code.count; ++i) {
        const Instruction *instruction = &function->code.at[i];

        if (item_under(instruction) == local && instruction->mode != MODE_DIRECT) {
            return false;
        }
    }
    return local->size <= 2;
}

/* The cell that an operand names, or NO_CELL. */
static int cell_of(const Item *function, const Instruction *instruction)
{
    const Item *item = item_under(instruction);

    if (!item || instruction->mode == MODE_IMMEDIATE) {
        return NO_CELL;
    }
    for (int i = 0; i < COUNT_OF(temporary_names); ++i) {
        if (strcmp(instruction->text, temporary_names[i]) == 0) {
            return FIRST_TEMPORARY + i;
        }
    }
    if (item->local_to != function || !item->first_cell) {
        return NO_CELL;
    }
    return item->first_cell + (int)strtol(instruction->text + strlen(item->name), NULL, 10);
}

static void mark_cells(Item *function)
{
    for (int i = 0; i < function->code.count; ++i) {
        Instruction *instruction = &function->code.at[i];

        if (instruction->text) {
            instruction->cell = cell_of(function, instruction);
        }
    }
}

void bind_cells(Item *function)
{
    Cells after[MAX_INSTRUCTIONS];
    Items locals = {0};
    int next_cell = FIRST_LOCAL;

    for (int i = 0; i < items.count; ++i) {
        Item *item = items.at[i];

        if (item->local_to == function && item->zeroed && is_scalar(function, item) &&
            next_cell + item->size <= CELL_COUNT) {
            item->first_cell = next_cell;
            next_cell += item->size;
            items_add(&locals, item);
        }
    }
    mark_cells(function);

    /* cc65 writes automatic and static locals alike. One that may be read first must be kept. */
    Cells read_first = find_live_cells(function, after);
    for (int i = 0; i < locals.count; ++i) {
        if (read_first >> locals.at[i]->first_cell & (CELL(locals.at[i]->size) - 1)) {
            locals.at[i]->first_cell = 0;
        }
    }
    mark_cells(function);
    for (int i = 0; i < function->code.count; ++i) {
        if (function->code.at[i].cell != NO_CELL) {
            function->code.at[i].text = NULL;
        }
    }
}

static int frame_end(const Item *function)
{
    return function->frame_start + __builtin_popcountll(function->frame);
}

static void note_cells_used(Item *function)
{
    for (int i = 0; i < function->code.count; ++i) {
        const Instruction *instruction = &function->code.at[i];
        Item *owner = instruction->callee ? instruction->callee : function;

        if (instruction->cell >= FIRST_SLOT) {
            owner->frame |= (Cells)(instruction->mode == MODE_DIRECT ? 1 : 3) << instruction->cell;
        }
    }
}

static void start_above_callees(Item *function)
{
    for (int i = 0; i < function->code.count; ++i) {
        const Instruction *instruction = &function->code.at[i];

        if (is_kind(instruction, KIND_CALL) || is_kind(instruction, KIND_TAIL_CALL)) {
            int end = frame_end(item_named(instruction->text));

            if (end > function->frame_start) {
                function->frame_start = end;
            }
        }
    }
}

static void give_addresses(Item *function)
{
    for (int i = 0; i < function->code.count; ++i) {
        Instruction *instruction = &function->code.at[i];
        const Item *owner = instruction->callee ? instruction->callee : function;
        int cell = instruction->cell;

        if (cell >= FIRST_SLOT) {
            int offset = __builtin_popcountll(owner->frame & (CELL(cell) - 1));

            instruction->text = intern("frames+%d", owner->frame_start + offset);
        } else if (cell != NO_CELL) {
            instruction->text = intern("%s", temporary_names[cell - FIRST_TEMPORARY]);
        }
        instruction->cell = NO_CELL;
        instruction->callee = NULL;
    }
}

void lay_out_frames(void)
{
    Item *frames = item_named(intern("frames"));

    frames->kind = ITEM_DATA;
    frames->segment = intern("ZEROPAGE");
    frames->in_zero_page = frames->zeroed = true;
    for (int i = 0; i < items.count; ++i) {
        note_cells_used(items.at[i]);
    }
    for (int i = 0; i < items.count; ++i) {
        start_above_callees(items.at[i]);
        give_addresses(items.at[i]);
        if (frame_end(items.at[i]) > frames->size) {
            frames->size = frame_end(items.at[i]);
        }
    }
}
