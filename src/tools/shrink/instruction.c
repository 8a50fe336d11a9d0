#include "tools/shrink/instruction.h"

#include <stdlib.h>
#include <string.h>

const char *const temporary_names[] = {"ptr1", "ptr1+1", "ptr2", "ptr2+1", "tmp1"};

static const Opcode opcodes[] = {
    {"label", KIND_LABEL, 0, 0, NULL},
    {"lda", KIND_READ, 0, A | NZ, NULL},
    {"ldx", KIND_READ, 0, X | NZ, NULL},
    {"ldy", KIND_READ, 0, Y | NZ, NULL},
    {"sta", KIND_WRITE, A, 0, NULL},
    {"stx", KIND_WRITE, X, 0, NULL},
    {"sty", KIND_WRITE, Y, 0, NULL},
    {"tax", KIND_READ, A, X | NZ, NULL},
    {"tay", KIND_READ, A, Y | NZ, NULL},
    {"txa", KIND_READ, X, A | NZ, NULL},
    {"tya", KIND_READ, Y, A | NZ, NULL},
    {"inx", KIND_READ, X, X | NZ, NULL},
    {"dex", KIND_READ, X, X | NZ, NULL},
    {"iny", KIND_READ, Y, Y | NZ, NULL},
    {"dey", KIND_READ, Y, Y | NZ, NULL},
    {"adc", KIND_READ, A | C, A | FLAGS, NULL},
    {"sbc", KIND_READ, A | C, A | FLAGS, NULL},
    {"and", KIND_READ, A, A | NZ, NULL},
    {"ora", KIND_READ, A, A | NZ, NULL},
    {"eor", KIND_READ, A, A | NZ, NULL},
    {"cmp", KIND_READ, A, NZ | C, NULL},
    {"cpx", KIND_READ, X, NZ | C, NULL},
    {"cpy", KIND_READ, Y, NZ | C, NULL},
    {"clc", KIND_READ, 0, C, NULL},
    {"sec", KIND_READ, 0, C, NULL},
    {"inc", KIND_MODIFY, 0, NZ, NULL},
    {"dec", KIND_MODIFY, 0, NZ, NULL},
    {"asl", KIND_MODIFY, 0, NZ | C, NULL},
    {"lsr", KIND_MODIFY, 0, NZ | C, NULL},
    {"rol", KIND_MODIFY, C, NZ | C, NULL},
    {"ror", KIND_MODIFY, C, NZ | C, NULL},
    {"pha", KIND_HIDDEN, A, 0, NULL},
    {"pla", KIND_HIDDEN, 0, A | NZ, NULL},
    {"php", KIND_HIDDEN, FLAGS, 0, NULL},
    {"plp", KIND_HIDDEN, 0, FLAGS, NULL},
    {"beq", KIND_BRANCH, NZ, 0, "bne"},
    {"bne", KIND_BRANCH, NZ, 0, "beq"},
    {"bmi", KIND_BRANCH, NZ, 0, "bpl"},
    {"bpl", KIND_BRANCH, NZ, 0, "bmi"},
    {"bcc", KIND_BRANCH, C, 0, "bcs"},
    {"bcs", KIND_BRANCH, C, 0, "bcc"},
    {"bvc", KIND_BRANCH, V, 0, "bvs"},
    {"bvs", KIND_BRANCH, V, 0, "bvc"},
    {"jmp", KIND_JUMP, 0, 0, NULL},
    {"jsr", KIND_CALL, 0, 0, NULL},
    {"tail", KIND_TAIL_CALL, 0, 0, NULL},
    {"rts", KIND_RETURN, 0, 0, NULL},
};

const Opcode *opcode_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(opcodes); ++i) {
        if (strcmp(opcodes[i].name, name) == 0) {
            return &opcodes[i];
        }
    }
    fail("the instruction \"%s\" is not one that cc65 is known to write", name);
}

/* Takes the operand apart if it has this form. */
static bool has_form(Instruction *instruction, const char *before, const char *after, Mode mode)
{
    const char *text = instruction->text ? instruction->text : "";
    int inside = (int)strlen(text) - (int)strlen(before) - (int)strlen(after);

    if (inside <= 0 || strncmp(text, before, strlen(before)) != 0 ||
        strcmp(text + strlen(before) + inside, after) != 0) {
        return false;
    }
    instruction->text = intern("%.*s", inside, text + strlen(before));
    instruction->mode = mode;
    return true;
}

Instruction instruction_from(const char *line)
{
    const char *name = next_name(&line);
    const char *operand = line + strspn(line, " \t");

    if (!name) {
        fail("an instruction has no name");
    }
    /* Whether a branch is long, "jne" for "bne", is worked out again at the end. */
    if (name[0] == 'j' && strcmp(name, "jmp") != 0 && strcmp(name, "jsr") != 0) {
        name = intern("b%s", name + 1);
    }
    if (operand[0] == '\0' || strcmp(operand, "a") == 0) {
        return instruction_to(name, NULL);
    }
    Instruction instruction = instruction_to(name, intern("%s", operand));
    (void)(has_form(&instruction, "#", "", MODE_IMMEDIATE) ||
           has_form(&instruction, "(", ",x)", MODE_POINTER_X) ||
           has_form(&instruction, "(", "),y", MODE_POINTER_Y) ||
           has_form(&instruction, "", ",x", MODE_X) || has_form(&instruction, "", ",y", MODE_Y));
    return instruction;
}

Instruction instruction_to(const char *name, const char *target)
{
    return (Instruction){opcode_named(name), target ? MODE_DIRECT : MODE_NONE, target, NO_CELL,
                         NULL};
}

Instruction instruction_on(const char *name, int cell, Item *callee)
{
    return (Instruction){opcode_named(name), MODE_DIRECT, NULL, cell, callee};
}

bool is(const Instruction *instruction, const char *name)
{
    return strcmp(instruction->opcode->name, name) == 0;
}

bool is_kind(const Instruction *instruction, Kind kind)
{
    return instruction->opcode->kind == kind;
}

bool instructions_equal(const Instruction *first, const Instruction *second)
{
    return first->opcode == second->opcode && first->mode == second->mode &&
           first->text == second->text && first->cell == second->cell &&
           first->callee == second->callee;
}

int own_cell(const Instruction *instruction)
{
    return instruction->mode == MODE_DIRECT && !instruction->callee ? instruction->cell : NO_CELL;
}

bool falls_through(const Instruction *instruction)
{
    return !is_kind(instruction, KIND_JUMP) && !is_kind(instruction, KIND_TAIL_CALL) &&
           !is_kind(instruction, KIND_RETURN);
}

const char *constant_text(int number)
{
    static const char *texts[UINT8_MAX + 1];
    uint8_t byte = (uint8_t)number;

    if (!texts[byte]) {
        texts[byte] = intern("$%02X", byte);
    }
    return texts[byte];
}

int constant_number(const char *text)
{
    return text && text[0] == '$' && strlen(text) == 3 ? (int)strtol(text + 1, NULL, 16) : -1;
}
