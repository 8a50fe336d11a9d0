/* Follows constants and copies through a function. Only cells are followed, since no pointer,
 * other function or interrupt can change them. */
#include "tools/shrink/flow.h"

#include <string.h>

static Value unknown(int cell)
{
    return (Value){NULL, cell};
}

static Value number(int value)
{
    return (Value){constant_text(value), NO_CELL};
}

bool same_value(Value first, Value second)
{
    return first.constant == second.constant && first.cell == second.cell;
}

int register_in(Cells cells)
{
    return cells & A ? CELL_A : cells & X ? CELL_X : CELL_Y;
}

Value value_in_flags(const Values *values)
{
    Value source = values->of[CELL_NZ];

    return source.constant ? source : values->of[source.cell];
}

/* The operand's value, if it can be followed. */
static bool operand_value(const Instruction *instruction, const Values *values, Value *value)
{
    if (instruction->mode == MODE_IMMEDIATE) {
        *value = (Value){instruction->text, NO_CELL};
        return true;
    }
    if (own_cell(instruction) != NO_CELL) {
        *value = values->of[instruction->cell];
        return true;
    }
    return false;
}

bool is_copy(const Instruction *instruction, const Values *values, Value *value, int *target)
{
    const Opcode *opcode = instruction->opcode;

    if (opcode->kind != KIND_READ) {
        return false;
    }
    *target = register_in(opcode->writes);
    if (opcode->name[0] == 'l') {
        return operand_value(instruction, values, value);
    }
    *value = values->of[register_in(opcode->reads)];
    if (opcode->name[0] == 't') {
        return true;
    }
    /* Counting from a constant is as good as loading one. */
    int count = constant_number(value->constant);
    if ((opcode->name[0] == 'i' || opcode->name[0] == 'd') && count >= 0) {
        *value = number(opcode->name[0] == 'i' ? count + 1 : count - 1);
        return true;
    }
    return false;
}

static void forget(Values *values, Cells cells)
{
    for (int cell = 0; cell < CELL_COUNT; ++cell) {
        int source = values->of[cell].cell;

        if (cells & CELL(cell) || (source != NO_CELL && cells & CELL(source))) {
            values->of[cell] = unknown(cell);
        }
    }
}

static bool is_register(Value value)
{
    return !value.constant && value.cell < FIRST_TEMPORARY;
}

static void follow_store(const Instruction *store, Values *values)
{
    int source = register_in(store->opcode->reads);
    Value value = values->of[source];

    if (own_cell(store) == NO_CELL || same_value(value, values->of[store->cell])) {
        return;
    }
    forget(values, CELL(store->cell));
    if (is_register(value)) {
        values->of[source] = unknown(store->cell);
    } else {
        values->of[store->cell] = value;
    }
}

static void follow_call(const Instruction *call, Values *values)
{
    forget(values, (PROCESSOR | TEMPORARIES) & ~item_named(call->text)->effect.keeps);
    if (strncmp(call->text, "bool", strlen("bool")) == 0) {
        values->of[CELL_X] = number(0);
        values->of[CELL_NZ] = unknown(CELL_A);
    }
}

/* What N and Z will describe after an instruction that sets them. */
static Value flags_after(const Instruction *instruction, const Values *values)
{
    Cells results = cells_written(instruction) & ~(Cells)FLAGS;
    Value operand;

    if (results) {
        return unknown(__builtin_ctzll(results));
    }
    if (is_kind(instruction, KIND_READ) && operand_value(instruction, values, &operand)) {
        int compared = register_in(instruction->opcode->reads);
        int first = constant_number(values->of[compared].constant);
        int second = constant_number(operand.constant);

        if (first >= 0 && second >= 0) {
            return number(first - second);
        }
    }
    return unknown(CELL_NZ);
}

static void follow(const Instruction *instruction, Values *values)
{
    Value value;
    int target;

    if (is_kind(instruction, KIND_CALL)) {
        follow_call(instruction, values);
    } else if (is_kind(instruction, KIND_WRITE)) {
        follow_store(instruction, values);
    } else if (instruction->opcode->writes & NZ) {
        bool copies = is_copy(instruction, values, &value, &target) && !is_register(value);
        Value flags = flags_after(instruction, values);

        forget(values, cells_written(instruction));
        values->of[CELL_NZ] = flags;
        if (copies) {
            values->of[target] = value;
        }
    }
}

/* Where a branch has found Z set, a register may be known. cc65 counts on this. */
static void learn_from_zero(const Instruction *branch, Values *values)
{
    const Instruction *test = branch - 1;
    int described = values->of[CELL_NZ].cell;

    if (described >= CELL_A && described <= CELL_Y) {
        values->of[described] = number(0);
    } else if (test->opcode->writes == (NZ | C) && test->mode == MODE_IMMEDIATE) {
        values->of[register_in(test->opcode->reads)] = (Value){test->text, NO_CELL};
    }
}

/* Keeps in `into` only what `from` agrees with. Returns whether that changed it. */
static bool merge(Values *into, const Values *from)
{
    bool changed = !into->reached;

    if (changed) {
        *into = *from;
    }
    for (int cell = 0; cell < CELL_COUNT; ++cell) {
        if (into->of[cell].cell != cell && !same_value(into->of[cell], from->of[cell])) {
            into->of[cell] = unknown(cell);
            changed = true;
        }
    }
    return changed;
}

const Values *find_values(const Item *function)
{
    static Values before[MAX_INSTRUCTIONS];
    const Code *code = &function->code;

    for (int i = 0; i < code->count; ++i) {
        before[i].reached = false;
    }
    before[0].reached = true;
    forget(&before[0], ~(Cells)0);

    for (bool changed = true; changed;) {
        Values now = before[0];

        changed = false;
        for (int i = 0; i < code->count; ++i) {
            const Instruction *instruction = &code->at[i];

            /* Paths meet only at labels; elsewhere the last word stands. */
            if (is_kind(instruction, KIND_LABEL)) {
                (void)(now.reached && merge(&before[i], &now));
                now = before[i];
            }
            before[i] = now;
            if (!now.reached) {
                continue;
            }
            follow(instruction, &now);
            if (is_kind(instruction, KIND_BRANCH) || is_kind(instruction, KIND_JUMP)) {
                int target = code_find(code, instruction->text);
                Values taken = now;

                if (i > 0 && instruction->opcode->reads == NZ && !is(instruction, "bmi") &&
                    !is(instruction, "bpl")) {
                    learn_from_zero(instruction, is(instruction, "beq") ? &taken : &now);
                }
                changed |= merge(&before[target], &taken) && target <= i;
            }
            now.reached = falls_through(instruction);
        }
    }
    return before;
}
