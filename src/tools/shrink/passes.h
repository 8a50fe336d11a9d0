/* The steps, in the order in which main.c takes them. */
#ifndef JMC_TOOLS_SHRINK_PASSES_H
#define JMC_TOOLS_SHRINK_PASSES_H

#include "tools/shrink/program.h"

#include <stdio.h>

/* read.c: adds a file that cc65 wrote. If two files define a name, the first is believed. */
void read_module(const char *path);

/* runtime.c: learns what the routines of cc65's library do, if `item` is one. */
void describe_external(Item *item);

/* pack.c: packs the string literals that are text, and makes `table` their pairs of bytes. */
void pack_text(Item *table);

/* stack.c: moves arguments from the C stack into frames. Callees must have been done. */
void replace_stack(Item *function);

/* frames.c: turns temporaries, and the locals that hold nothing between calls, into cells. */
void bind_cells(Item *function);

/* simplify.c: removes the work that nothing needs, in every function. */
void simplify(void);

/* jumps.c: returns whether it changed anything. */
bool tidy_jumps(Code *code);

/* jumps.c: shares the endings of paths that meet, and turns last calls into jumps. */
void share_endings(Code *code);

/* frames.c: lays all frames in one block of zero page, and turns cells back into addresses. */
void lay_out_frames(void);

/* place.c: fills `room` bytes of zero page with the variables that gain most from it. */
void fill_zero_page(int room);

/* outline.c: makes subroutines of sequences that recur. */
void outline(void);

/* place.c: gives a segment what is needed only by way of `entry`, up to `room` bytes. */
void place_behind(Item *entry, const char *segment, int room);

/* place.c: puts every variable that starts as zero in one segment. Returns their bytes. */
int place_variables(const char *segment);

/* place.c: packs items into the `room` bytes that a segment may take. */
void fill_segment(const char *segment, int room);

/* write.c */
int instruction_size(const Instruction *instruction);
int item_size(const Item *item);
void write_program(FILE *out);

/* write.c: only what a trial link needs to show how much room the assembly code leaves. */
void write_skeleton(FILE *out);

#endif
