/* The whole of a program's C, as functions and data that can be kept, dropped and moved singly. */
#ifndef JMC_TOOLS_SHRINK_PROGRAM_H
#define JMC_TOOLS_SHRINK_PROGRAM_H

#include "tools/shrink/instruction.h"

enum { MAX_INSTRUCTIONS = 2000 };

typedef struct {
    Instruction *at;
    int count;
} Code;

typedef enum { ITEM_EXTERNAL, ITEM_FUNCTION, ITEM_DATA } ItemKind;

/* What a call does. */
typedef struct {
    int pops; /* bytes of the C stack; negative for a push */
    Cells reads;
    Cells writes; /* surely */
    Cells keeps;  /* surely */
} Effect;

struct Item {
    const char *name;
    ItemKind kind;
    const char *segment; /* NULL while we are free to choose */
    bool in_zero_page;
    bool in_scratch;
    bool exported; /* assembly code names it */
    bool marked;
    int size;

    /* Data. */
    const char **lines;
    int line_count;
    const char *alias; /* in place of lines: the address, inside other data */
    bool zeroed;
    Item *local_to;
    int first_cell;

    /* A function, ours or external. */
    Code code;
    Effect effect;
    bool effect_known;
    Cells results; /* the registers that some caller reads afterwards */
    Cells frame;   /* the cells that need memory */
    int frame_start;
};

typedef struct {
    Item **at;
    int count;
} Items;

/* Every item that has been named. Once keep_reachable has run, callees come before callers. */
extern Items items;

/* Makes an external one if the name is new. */
Item *item_named(const char *name);
Item *item_if_any(const char *name);

/* The item that an operand such as "_view+64" lies in, or NULL. */
Item *item_under(const Instruction *instruction);

void items_add(Items *list, Item *item);

/* Marks an item and all that it names, but does not go on from one that is already marked. */
void mark_from(Item *item);
void clear_marks(void);

/* Drops whatever the exported items do not need. */
void keep_reachable(void);

void code_add(Code *code, Instruction instruction);
void code_insert(Code *code, int index, Instruction instruction);
void code_remove(Code *code, int index);

/* The index of a label, or -1. */
int code_find(const Code *code, const char *label);

/* Where control may go from an instruction. Returns how many places there are. */
int code_successors(const Code *code, int index, int successors[2]);

const char *new_label(void);

#endif
