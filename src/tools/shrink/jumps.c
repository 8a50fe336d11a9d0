#include "tools/shrink/passes.h"

static bool is_jump_or_branch(const Instruction *instruction)
{
    return is_kind(instruction, KIND_JUMP) || is_kind(instruction, KIND_BRANCH);
}

static int past_labels(const Code *code, int index)
{
    while (index < code->count && is_kind(&code->at[index], KIND_LABEL)) {
        ++index;
    }
    return index;
}

/* The index of the instruction that a jump or branch arrives at. */
static int destination(const Code *code, int index)
{
    return past_labels(code, code_find(code, code->at[index].text));
}

static bool is_used(const Code *code, const char *label)
{
    for (int i = 0; i < code->count; ++i) {
        if (code->at[i].text == label && is_jump_or_branch(&code->at[i])) {
            return true;
        }
    }
    return false;
}

static bool is_needless(const Code *code, int index)
{
    const Instruction *instruction = &code->at[index];

    if (is_kind(instruction, KIND_LABEL)) {
        return !is_used(code, instruction->text);
    }
    return (index > 0 && !falls_through(instruction - 1)) ||
           (is_jump_or_branch(instruction) &&
            destination(code, index) == past_labels(code, index + 1));
}

static bool shorten(Code *code, int index)
{
    Instruction *jump = &code->at[index];
    int arrival = destination(code, index);

    if (arrival == code->count) {
        return false;
    }
    const Instruction *there = &code->at[arrival];
    if (is_kind(jump, KIND_JUMP) && !falls_through(there) && there->text != jump->text) {
        *jump = *there;
        return true;
    }
    if (is_kind(jump, KIND_BRANCH) && is_kind(jump + 1, KIND_JUMP) &&
        arrival == past_labels(code, index + 2)) {
        *jump = instruction_to(jump->opcode->inverse, jump[1].text);
        code_remove(code, index + 1);
        return true;
    }
    return false;
}

bool tidy_jumps(Code *code)
{
    bool changed = false;

    for (int i = 0; i < code->count; ++i) {
        if (is_needless(code, i)) {
            code_remove(code, i--);
            changed = true;
        } else if (is_jump_or_branch(&code->at[i])) {
            changed |= shorten(code, i);
        }
    }
    return changed;
}

/* The instruction that control reaches after the one at `index`, by a jump or by falling. */
static int continuation(const Code *code, int index)
{
    int next = past_labels(code, index + 1);

    return next < code->count && is_kind(&code->at[next], KIND_JUMP) ? destination(code, next)
                                                                     : next;
}

/* If the instruction before a jump also leads to its destination elsewhere, jumps to that one. */
static bool share_ending(Code *code, int jump)
{
    const Instruction *last = &code->at[jump - 1];

    if (is_kind(last, KIND_LABEL) || !falls_through(last)) {
        return false;
    }
    for (int twin = 0; twin < code->count; ++twin) {
        if (twin != jump - 1 && instructions_equal(&code->at[twin], last) &&
            continuation(code, twin) == destination(code, jump)) {
            const char *label = code->at[jump].text = new_label();

            code_remove(code, jump - 1);
            code_insert(code, twin < jump ? twin : twin - 1, instruction_to("label", label));
            return true;
        }
    }
    return false;
}

void share_endings(Code *code)
{
    for (int i = 1; i < code->count; ++i) {
        if (is_kind(&code->at[i], KIND_JUMP) && share_ending(code, i)) {
            tidy_jumps(code);
            i = 0;
        }
    }
    for (int i = 0; i < code->count; ++i) {
        int next = past_labels(code, i + 1);

        if (is_kind(&code->at[i], KIND_CALL) && next < code->count &&
            is_kind(&code->at[next], KIND_RETURN)) {
            code->at[i].opcode = opcode_named("tail");
        }
    }
    while (tidy_jumps(code)) {
    }
}
