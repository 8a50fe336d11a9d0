/* Local rewrites. Each is made on fresh analyses, so that no two rest on each other's absence. */
#include "tools/shrink/flow.h"
#include "tools/shrink/passes.h"

typedef struct {
    Code *code;
    int index;
    Instruction *instruction;
    const Values *values; /* before it */
    const Cells *live;    /* after it, and on */
} Site;

typedef bool Rewrite(const Site *site);

static const char register_names[] = "axy";

static bool drop(const Site *site)
{
    code_remove(site->code, site->index);
    return true;
}

static bool is_in_memory(Value value)
{
    return value.cell >= FIRST_TEMPORARY;
}

static Instruction on_value(const char *name, Value value)
{
    Instruction instruction = instruction_on(name, value.cell, NULL);

    if (value.constant) {
        instruction.mode = MODE_IMMEDIATE;
        instruction.text = value.constant;
    }
    return instruction;
}

/* Goes over the whole function at once, since dropping dead work makes nothing live. */
static bool drop_dead_work(Item *function)
{
    Cells live[MAX_INSTRUCTIONS];
    Code *code = &function->code;
    int count = code->count;

    find_live_cells(function, live);
    for (int i = count - 1; i >= 0; --i) {
        const Instruction *instruction = &code->at[i];
        bool to_memory = instruction->mode != MODE_NONE && own_cell(instruction) == NO_CELL;
        bool stores = is_kind(instruction, KIND_WRITE) || is_kind(instruction, KIND_MODIFY);

        if ((stores ? !to_memory : is_kind(instruction, KIND_READ)) &&
            !(cells_written(instruction) & live[i])) {
            code_remove(code, i);
        }
    }
    return code->count < count;
}

/* A load, transfer or store of what is there already, or a test of what the flags describe. */
static bool drop_repeat(const Site *site)
{
    const Instruction *instruction = site->instruction;
    const Values *values = site->values;
    Value value;
    int target;

    if (is_copy(instruction, values, &value, &target)) {
        return (!(*site->live & CELL(target)) || same_value(value, values->of[target])) &&
               (!(*site->live & NZ) || same_value(value, value_in_flags(values))) && drop(site);
    }
    value = values->of[register_in(instruction->opcode->reads)];
    if (is_kind(instruction, KIND_WRITE) && own_cell(instruction) != NO_CELL) {
        return same_value(value, values->of[instruction->cell]) && drop(site);
    }
    return instruction->opcode->writes == (NZ | C) && instruction->mode == MODE_IMMEDIATE &&
           constant_number(instruction->text) == 0 && !(*site->live & C) &&
           same_value(value, value_in_flags(values)) && drop(site);
}

/* Reads the original in place of a copy, so that the copy may die. */
static bool read_original(const Site *site)
{
    Instruction *instruction = site->instruction;

    if (instruction->cell == NO_CELL || instruction->callee) {
        return false;
    }
    Value value = site->values->of[instruction->cell];
    if (value.cell == instruction->cell) {
        return false;
    }
    if (instruction->mode == MODE_DIRECT) {
        if (!is_kind(instruction, KIND_READ)) {
            return false;
        }
        *instruction = on_value(instruction->opcode->name, value);
        return true;
    }
    /* A pointer needs both of its bytes side by side, which cc65's temporaries do not promise. */
    if (value.cell < FIRST_SLOT || site->values->of[instruction->cell + 1].cell != value.cell + 1) {
        return false;
    }
    instruction->cell = value.cell;
    return true;
}

/* For the same reason, a transfer becomes a load. reuse_register undoes it if that gains nothing.
 */
static bool load_afresh(const Site *site)
{
    Value value;
    int target;

    if (site->instruction->mode != MODE_NONE ||
        !is_copy(site->instruction, site->values, &value, &target) ||
        !(value.constant || is_in_memory(value))) {
        return false;
    }
    *site->instruction = on_value(intern("ld%c", register_names[target]), value);
    return true;
}

static bool settle_branch(const Site *site)
{
    Instruction *branch = site->instruction;
    int number = constant_number(value_in_flags(site->values).constant);

    if (!is_kind(branch, KIND_BRANCH) || branch->opcode->reads != NZ || number < 0) {
        return false;
    }
    if (!is(branch, number == 0 ? "beq" : "bne") && !is(branch, number < 0x80 ? "bpl" : "bmi")) {
        return drop(site);
    }
    branch->opcode = opcode_named("jmp");
    return true;
}

/* "lda thing, tay" becomes "ldy thing". */
static bool load_directly(const Site *site)
{
    Instruction *load = site->instruction;
    const Instruction *transfer = load + 1;

    if (site->index + 1 == site->code->count || !is(load, "lda") ||
        !(is(transfer, "tax") || is(transfer, "tay")) || site->live[1] & A ||
        !(load->mode == MODE_IMMEDIATE || load->mode == MODE_DIRECT ||
          load->mode == (is(transfer, "tax") ? MODE_Y : MODE_X))) {
        return false;
    }
    load->opcode = opcode_named(is(transfer, "tax") ? "ldx" : "ldy");
    code_remove(site->code, site->index + 1);
    return true;
}

/* A load becomes a transfer or a count, which are a byte shorter. */
static bool reuse_register(const Site *site)
{
    static const char *const shorter[] = {"txa", "tya", "tax", "tay", "inx", "dex", "iny", "dey"};
    Value wanted;
    Value got;
    int target;
    int written;

    if (site->instruction->mode == MODE_NONE ||
        !is_copy(site->instruction, site->values, &wanted, &target)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(shorter); ++i) {
        Instruction other = instruction_to(shorter[i], NULL);

        if (is_copy(&other, site->values, &got, &written) && written == target &&
            same_value(got, wanted)) {
            *site->instruction = other;
            return true;
        }
    }
    return false;
}

static bool rewrite_once(Item *function, Rewrite *const *rewrites)
{
    Cells live[MAX_INSTRUCTIONS];
    const Values *values = find_values(function);
    Code *code = &function->code;

    find_live_cells(function, live);
    for (; *rewrites; ++rewrites) {
        for (int i = 0; i < code->count; ++i) {
            if (values[i].reached &&
                (*rewrites)(&(Site){code, i, &code->at[i], &values[i], &live[i]})) {
                return true;
            }
        }
    }
    return false;
}

static void apply(Rewrite *const *rewrites)
{
    for (bool changed = true; changed;) {
        changed = false;
        find_live_registers();
        for (int i = 0; i < items.count; ++i) {
            Item *function = items.at[i];

            while (function->kind == ITEM_FUNCTION &&
                   (tidy_jumps(&function->code) || drop_dead_work(function) ||
                    rewrite_once(function, rewrites))) {
                changed = true;
            }
        }
    }
}

void simplify(void)
{
    apply(
        (Rewrite *[]){read_original, load_afresh, settle_branch, drop_repeat, load_directly, NULL});
    apply((Rewrite *[]){drop_repeat, reuse_register, NULL});
}
