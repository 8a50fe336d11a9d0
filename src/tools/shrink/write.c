/* Writes the program for ca65, and knows how many bytes that will make. */
#include "tools/shrink/passes.h"

enum { FAR_BRANCH_SIZE = 5 };

static bool has_zero_page_operand(const Instruction *instruction)
{
    const Item *item = item_under(instruction);

    return instruction->mode == MODE_DIRECT && item && item->in_zero_page;
}

int instruction_size(const Instruction *instruction)
{
    if (is_kind(instruction, KIND_LABEL)) {
        return 0;
    }
    if (instruction->mode == MODE_NONE) {
        return 1;
    }
    return is_kind(instruction, KIND_BRANCH) || has_zero_page_operand(instruction) ||
                   instruction->mode == MODE_IMMEDIATE || instruction->mode >= MODE_POINTER_X
               ? 2
               : 3;
}

/* Fills in each instruction's size, lengthening branches until all reach. Returns the total. */
static int measure(const Code *code, int *sizes)
{
    int addresses[MAX_INSTRUCTIONS + 1] = {0};

    for (int i = 0; i < code->count; ++i) {
        sizes[i] = instruction_size(&code->at[i]);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < code->count; ++i) {
            addresses[i + 1] = addresses[i] + sizes[i];
        }
        for (int i = 0; i < code->count; ++i) {
            if (is_kind(&code->at[i], KIND_BRANCH) && sizes[i] != FAR_BRANCH_SIZE) {
                int distance = addresses[code_find(code, code->at[i].text)] - addresses[i + 1];

                if (distance < INT8_MIN || distance > INT8_MAX) {
                    sizes[i] = FAR_BRANCH_SIZE;
                    changed = true;
                }
            }
        }
    }
    return addresses[code->count];
}

int item_size(const Item *item)
{
    int sizes[MAX_INSTRUCTIONS];

    return item->kind == ITEM_FUNCTION ? measure(&item->code, sizes) : item->size;
}

static void write_instruction(FILE *out, const Instruction *instruction, int size)
{
    /* "a:" keeps an indexed address from wrapping round the zero page. */
    static const char *const before[] = {"", "#", "", "a:", "a:", "(", "("};
    static const char *const after[] = {"", "", "", ",x", ",y", ",x)", "),y"};
    const char *name = is_kind(instruction, KIND_TAIL_CALL) ? "jmp" : instruction->opcode->name;

    if (is_kind(instruction, KIND_LABEL)) {
        fprintf(out, "%s:\n", instruction->text);
    } else if (size == FAR_BRANCH_SIZE) {
        fprintf(out, "\t%s *+5\n\tjmp %s\n", instruction->opcode->inverse, instruction->text);
    } else {
        fprintf(out, "\t%s %s%s%s\n", name, before[instruction->mode],
                instruction->text ? instruction->text : "", after[instruction->mode]);
    }
}

static void write_name(FILE *out, const Item *item)
{
    if (item->exported) {
        fprintf(out, ".export %s\n", item->name);
    }
    fprintf(out, "\n.segment \"%s\"\n%s:\n", item->segment ? item->segment : "CODE", item->name);
}

static void write_item(FILE *out, const Item *item)
{
    int sizes[MAX_INSTRUCTIONS];

    if (item->alias) {
        fprintf(out, "%s := %s\n", item->name, item->alias);
        return;
    }
    if (item->in_scratch) {
        fprintf(out, "%s := __SCRATCH_RUN__\n", item->name);
        fprintf(out, ".assert __SCRATCH_SIZE__ >= %d, lderror, \"%s outgrows SCRATCH\"\n",
                item->size, item->name);
        return;
    }
    write_name(out, item);
    if (item->zeroed) {
        fprintf(out, "\t.res %d, 0\n", item->size);
        return;
    }
    for (int i = 0; i < item->line_count; ++i) {
        fprintf(out, "%s\n", item->lines[i]);
    }
    measure(&item->code, sizes);
    for (int i = 0; i < item->code.count; ++i) {
        write_instruction(out, &item->code.at[i], sizes[i]);
    }
}

void write_program(FILE *out)
{
    fputs("; Written by shrink.\n.autoimport on\n.debuginfo on\n", out);
    /* ca65 must know that an address is in the zero page before it is used. */
    for (int i = 0; i < items.count; ++i) {
        const Item *item = items.at[i];

        if (item->in_zero_page && item->kind == ITEM_EXTERNAL) {
            fprintf(out, ".importzp %s\n", item->name);
        } else if (item->in_zero_page) {
            write_item(out, item);
        }
    }
    for (int i = 0; i < items.count; ++i) {
        if (!items.at[i]->in_zero_page && items.at[i]->kind != ITEM_EXTERNAL) {
            write_item(out, items.at[i]);
        }
    }
}

void write_skeleton(FILE *out)
{
    for (int i = 0; i < items.count; ++i) {
        const Item *item = items.at[i];

        if (item->kind == ITEM_EXTERNAL) {
            fprintf(out, ".forceimport %s%s\n", item->name, item->in_zero_page ? ":zeropage" : "");
        } else if (item->segment || item->exported) {
            write_name(out, item);
            fprintf(out, "\t.res %d\n", item->segment ? item_size(item) : 0);
        }
    }
}
