#include "tools/shrink/flow.h"

#include <string.h>

static Cells operand_cells(const Instruction *instruction)
{
    if (instruction->mode == MODE_NONE) {
        return is_kind(instruction, KIND_MODIFY) ? A : 0;
    }
    int cell = own_cell(instruction);
    return cell < 0 ? 0 : CELL(cell);
}

static Cells address_cells(const Instruction *instruction)
{
    Cells pointer = instruction->cell == NO_CELL ? 0 : (Cells)3 << instruction->cell;

    switch (instruction->mode) {
    case MODE_X:
        return X;
    case MODE_Y:
        return Y;
    case MODE_POINTER_X:
        return X | pointer;
    case MODE_POINTER_Y:
        return Y | pointer;
    default:
        return 0;
    }
}

static Cells cells_read(const Item *function, const Instruction *instruction)
{
    if (is_kind(instruction, KIND_CALL)) {
        return item_named(instruction->text)->effect.reads;
    }
    if (is_kind(instruction, KIND_RETURN)) {
        return function->results;
    }
    return instruction->opcode->reads | address_cells(instruction) |
           (is_kind(instruction, KIND_WRITE) ? 0 : operand_cells(instruction));
}

Cells cells_written(const Instruction *instruction)
{
    if (is_kind(instruction, KIND_CALL)) {
        return item_named(instruction->text)->effect.writes;
    }
    return instruction->opcode->writes |
           (is_kind(instruction, KIND_READ) ? 0 : operand_cells(instruction));
}

Cells find_live_cells(const Item *function, Cells *after)
{
    const Code *code = &function->code;
    Cells before[MAX_INSTRUCTIONS];

    memset(before, 0, (size_t)code->count * sizeof(Cells));
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = code->count - 1; i >= 0; --i) {
            int next[2];

            after[i] = 0;
            for (int n = code_successors(code, i, next); n-- > 0;) {
                after[i] |= before[next[n]];
            }
            Cells live =
                (after[i] & ~cells_written(&code->at[i])) | cells_read(function, &code->at[i]);
            changed |= live != before[i];
            before[i] = live;
        }
    }
    return code->count ? before[0] : 0;
}

static bool grow(Cells *registers, Cells live)
{
    Cells added = live & PROCESSOR & ~*registers;

    *registers |= added;
    return added != 0;
}

static bool spread_from(Item *function)
{
    Cells after[MAX_INSTRUCTIONS];
    bool changed = grow(&function->effect.reads, find_live_cells(function, after));

    for (int i = 0; i < function->code.count; ++i) {
        if (is_kind(&function->code.at[i], KIND_CALL)) {
            changed |= grow(&item_named(function->code.at[i].text)->results, after[i]);
        }
    }
    return changed;
}

void find_live_registers(void)
{
    for (int i = 0; i < items.count; ++i) {
        if (items.at[i]->kind == ITEM_FUNCTION) {
            items.at[i]->effect.reads = 0;
            items.at[i]->results = items.at[i]->exported ? A | X : 0;
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < items.count; ++i) {
            changed |= items.at[i]->kind == ITEM_FUNCTION && spread_from(items.at[i]);
        }
    }
}
