/* One 6502 instruction, and the storage that it reads and writes. */
#ifndef JMC_TOOLS_SHRINK_INSTRUCTION_H
#define JMC_TOOLS_SHRINK_INSTRUCTION_H

#include "tools/shrink/support.h"

#include <stdint.h>

/* A cell is a byte whose every use in a function can be seen: a register, a flag, one of cc65's
 * temporaries, or a byte of the function's frame. Frame cells lie in memory in this order. */
enum {
    NO_CELL = -1,
    CELL_A,
    CELL_X,
    CELL_Y,
    CELL_NZ,
    CELL_C,
    CELL_V,
    FIRST_TEMPORARY,
    FIRST_SLOT = FIRST_TEMPORARY + 5, /* what would have been on the C stack */
    SLOT_COUNT = 16,
    FIRST_LOCAL = FIRST_SLOT + SLOT_COUNT,
    CELL_COUNT = 64
};

typedef uint64_t Cells;
#define CELL(cell) ((Cells)1 << (cell))

enum {
    A = 1 << CELL_A,
    X = 1 << CELL_X,
    Y = 1 << CELL_Y,
    NZ = 1 << CELL_NZ,
    C = 1 << CELL_C,
    V = 1 << CELL_V,
    FLAGS = NZ | C | V,
    PROCESSOR = A | X | Y | FLAGS,
    TEMPORARIES = (1 << FIRST_SLOT) - (1 << FIRST_TEMPORARY)
};

typedef enum {
    KIND_LABEL,
    KIND_READ,   /* its operand, if any, is an input */
    KIND_WRITE,  /* a store */
    KIND_MODIFY, /* its operand, or else A, is both */
    KIND_HIDDEN, /* it acts on something that is not a cell, such as the processor's stack */
    KIND_BRANCH,
    KIND_JUMP,
    KIND_CALL,
    KIND_TAIL_CALL,
    KIND_RETURN
} Kind;

typedef struct {
    const char *name;
    Kind kind;
    Cells reads;
    Cells writes;
    const char *inverse; /* of a branch */
} Opcode;

typedef enum {
    MODE_NONE,
    MODE_IMMEDIATE,
    MODE_DIRECT,
    MODE_X,
    MODE_Y,
    MODE_POINTER_X,
    MODE_POINTER_Y,
    MODE_STACK /* `cell` bytes below the top of the C stack, until stack.c finds it a home */
} Mode;

typedef struct Item Item;

typedef struct {
    const Opcode *opcode;
    Mode mode;
    const char *text; /* the operand's expression, interned */
    int cell;         /* the operand, or a pointer's low byte, if it is a cell */
    Item *callee;     /* if the cell is an argument in another function's frame */
} Instruction;

/* Two names are our own: "label", and "tail" for a jump to another function. */
const Opcode *opcode_named(const char *name);

/* Reads a line such as "lda (ptr1),y". */
Instruction instruction_from(const char *line);

Instruction instruction_to(const char *name, const char *target);
Instruction instruction_on(const char *name, int cell, Item *callee);

bool is(const Instruction *instruction, const char *name);
bool is_kind(const Instruction *instruction, Kind kind);
bool instructions_equal(const Instruction *first, const Instruction *second);

/* The operand, if it is directly a cell of this function's; or NO_CELL. */
int own_cell(const Instruction *instruction);

/* Whether the next instruction can follow it. */
bool falls_through(const Instruction *instruction);

/* The text of the constant `number`, as cc65 writes it. */
const char *constant_text(int number);

/* Its inverse, or -1 for anything else, NULL included. */
int constant_number(const char *text);

extern const char *const temporary_names[FIRST_SLOT - FIRST_TEMPORARY];

#endif
