/* What is known about the cells at each instruction of a function. */
#ifndef JMC_TOOLS_SHRINK_FLOW_H
#define JMC_TOOLS_SHRINK_FLOW_H

#include "tools/shrink/program.h"

/* liveness.c */

/* The cells that an instruction surely overwrites. */
Cells cells_written(const Instruction *instruction);

/* Fills in, for each instruction, the cells that may be read later. Returns those for the entry. */
Cells find_live_cells(const Item *function, Cells *after);

/* Works out which registers each function takes, and which of its results are used. */
void find_live_registers(void);

/* values.c */

/* A constant, or else whatever is now in `cell`. */
typedef struct {
    const char *constant;
    int cell;
} Value;

typedef struct {
    bool reached;
    /* A cell of which nothing is known has itself as its value. CELL_NZ's value is the cell that
     * the flags describe. */
    Value of[CELL_COUNT];
} Values;

/* The values before each instruction. They are good until the next call. */
const Values *find_values(const Item *function);

bool same_value(Value first, Value second);

/* Whether it is a load or a transfer between registers, and if so of what, and to where. */
bool is_copy(const Instruction *instruction, const Values *values, Value *value, int *target);

Value value_in_flags(const Values *values);

/* The first register in a set. */
int register_in(Cells cells);

#endif
