/* Takes arguments off the C stack.
 *
 * Without recursion the stack's depth at every instruction is a constant, so each byte on it can
 * have a fixed home. What decides the home is the call that pops the byte: an argument for C goes
 * straight into the callee's frame, one for assembly code stays on the stack, and the rest belong
 * to the function itself.
 */
#include "tools/shrink/flow.h"
#include "tools/shrink/passes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FROM_Y = -1, UNREACHED = INT_MIN };

/* A routine of cc65's library, in terms of pusha, pushax and incsp1. "@N" is the byte y + N below
 * the top of the stack. */
typedef struct {
    const char *name;
    int y;
    const char *steps;
} Expansion;

#define LOAD "ldx @0;lda @-1"
#define STORE "sta @0;stx @1"
#define ADD "clc;adc @0;sta @0;txa;adc @1;sta @1;tax;lda @0"
#define SUBTRACT "sec;eor #$FF;adc @0;sta @0;txa;eor #$FF;adc @1;sta @1;tax;lda @0"
#define PUSH_WORD "ldx @-2;lda @-3;jsr pushax"
#define WIDEN "ldx #$00;jsr pushax"

static const Expansion expansions[] = {
    {"ldaxysp", FROM_Y, LOAD},
    {"ldax0sp", 1, LOAD},
    {"staxysp", FROM_Y, STORE},
    {"stax0sp", 0, STORE},
    {"addeqysp", FROM_Y, ADD},
    {"addeq0sp", 0, ADD},
    {"subeqysp", FROM_Y, SUBTRACT},
    {"subeq0sp", 0, SUBTRACT},
    {"pushwysp", FROM_Y, PUSH_WORD},
    {"pushw0sp", 3, PUSH_WORD},
    {"pushaysp", FROM_Y, "lda @0;jsr pusha"},
    {"pusha0sp", 0, "lda @0;jsr pusha"},
    {"pusha0", 0, WIDEN},
    {"pushaFF", 0, "ldx #$FF;jsr pushax"},
    {"push0", 0, "lda #$00;" WIDEN},
    {"push1", 0, "lda #$01;" WIDEN},
    {"push2", 0, "lda #$02;" WIDEN},
    {"push3", 0, "lda #$03;" WIDEN},
    {"push4", 0, "lda #$04;" WIDEN},
    {"push5", 0, "lda #$05;" WIDEN},
    {"push6", 0, "lda #$06;" WIDEN},
    {"push7", 0, "lda #$07;" WIDEN},
    {"pushc0", 0, "lda #$00;jsr pusha"},
    {"pushc1", 0, "lda #$01;jsr pusha"},
    {"pushc2", 0, "lda #$02;jsr pusha"},
    {"pushw", 0, "jsr ldaxi;jsr pushax"},
    {"pushwidx", 0, "jsr ldaxidx;jsr pushax"},
    {"popa", 0, "lda @0;jsr incsp1"},
    {"popax", 1, LOAD ";jsr incsp1;jsr incsp1"},
};

typedef struct {
    Item *function;
    int depth[MAX_INSTRUCTIONS];          /* before each instruction, with the incoming arguments */
    unsigned set_aside[MAX_INSTRUCTIONS]; /* for a call: the positions that wait in our frame */
} Stack;

/* The calls that may pop one byte. */
typedef struct {
    int at[MAX_INSTRUCTIONS];
    int count;
    bool other_call_first;
    bool seen[MAX_INSTRUCTIONS];
} Takers;

static Item *callee_of(const Instruction *instruction)
{
    Item *callee = is_kind(instruction, KIND_CALL) ? item_named(instruction->text) : NULL;

    if (callee && callee->kind == ITEM_EXTERNAL) {
        describe_external(callee);
    }
    return callee;
}

static bool calls(const Instruction *instruction, const char *name)
{
    return is_kind(instruction, KIND_CALL) && strcmp(instruction->text, name) == 0;
}

static int y_at(const Item *function, const Values *values)
{
    int y = constant_number(values->of[CELL_Y].constant);

    if (y < 0) {
        fail("%s reaches into the C stack at a place that is not constant", function->name);
    }
    return y;
}

static void add_steps(Code *code, const char *steps, int y)
{
    while (*steps) {
        int length = (int)strcspn(steps, ";");
        Instruction step = instruction_from(intern("%.*s", length, steps));

        if (step.text && step.text[0] == '@') {
            step.cell = y + (int)strtol(step.text + 1, NULL, 10);
            step.mode = MODE_STACK;
        }
        code_add(code, step);
        steps += steps[length] ? length + 1 : length;
    }
}

static void add_expanded(Code *code, const Item *function, int index, const Values *values)
{
    Instruction instruction = function->code.at[index];

    for (int i = 0; i < COUNT_OF(expansions); ++i) {
        if (calls(&instruction, expansions[i].name)) {
            add_steps(code, expansions[i].steps,
                      expansions[i].y == FROM_Y ? y_at(function, values) : expansions[i].y);
            return;
        }
    }
    bool drops_y = calls(&instruction, "addysp");
    if (drops_y || (callee_of(&instruction) && strncmp(instruction.text, "incsp", 5) == 0)) {
        for (int n = drops_y ? y_at(function, values) : instruction.text[5] - '0'; n > 0; --n) {
            add_steps(code, "jsr incsp1", 0);
        }
        return;
    }
    if (item_under(&instruction) == item_named(intern("sp"))) {
        if (instruction.mode != MODE_POINTER_X && instruction.mode != MODE_POINTER_Y) {
            fail("%s takes the address of an argument", function->name);
        }
        instruction.cell = instruction.mode == MODE_POINTER_Y ? y_at(function, values) : 0;
        instruction.mode = MODE_STACK;
    }
    code_add(code, instruction);
}

static void expand(Item *function)
{
    Code code = {0};

    for (int i = 0; i < function->code.count; ++i) {
        callee_of(&function->code.at[i]);
    }
    const Values *values = find_values(function);
    for (int i = 0; i < function->code.count; ++i) {
        if (values[i].reached) {
            add_expanded(&code, function, i, &values[i]);
        }
    }
    function->code = code;
}

static int pops_at(const Stack *stack, int index)
{
    const Item *callee = callee_of(&stack->function->code.at[index]);

    return callee ? callee->effect.pops : 0;
}

static void walk(Stack *stack, int index, int depth)
{
    int next[2];

    if (stack->depth[index] == UNREACHED) {
        stack->depth[index] = depth;
        for (int n = code_successors(&stack->function->code, index, next); n-- > 0;) {
            walk(stack, next[n], depth - pops_at(stack, index));
        }
    }
}

static void check_call(const Stack *stack, int index, int own_depth)
{
    const char *caller = stack->function->name;
    const Item *callee = callee_of(&stack->function->code.at[index]);

    if (!callee || callee->effect_known) {
        return;
    }
    if (callee->kind == ITEM_FUNCTION) {
        fail("%s and %s are recursive", caller, callee->name);
    }
    if (callee->name[0] != '_') {
        fail("%s needs %s from cc65's library, which runtime.c does not list", caller,
             callee->name);
    }
    if (stack->depth[index] != own_depth) {
        fail("%s calls %s with bytes on the C stack: say how many it takes, with --pops", caller,
             callee->name);
    }
}

/* Also finds how many bytes of arguments come in on the stack: those that returning pops. */
static void find_depths(Stack *stack)
{
    Item *function = stack->function;
    const Code *code = &function->code;
    int next[2];

    for (int i = 0; i < code->count; ++i) {
        stack->depth[i] = UNREACHED;
    }
    walk(stack, 0, 0);

    /* Where there is a last argument, the function starts by pushing it. */
    int own_depth = 0;
    for (int i = 0; i < code->count; ++i) {
        const Instruction *instruction = &code->at[i];

        if (i == 0 && (calls(instruction, "pusha") || calls(instruction, "pushax"))) {
            own_depth = -pops_at(stack, 0);
        }
        check_call(stack, i, own_depth);
        if (is_kind(instruction, KIND_RETURN)) {
            function->effect.pops = -stack->depth[i];
        }
    }
    for (int i = 0; i < code->count; ++i) {
        bool uneven =
            is_kind(&code->at[i], KIND_RETURN) && stack->depth[i] != -function->effect.pops;

        for (int n = code_successors(code, i, next); n-- > 0;) {
            uneven |= stack->depth[next[n]] != stack->depth[i] - pops_at(stack, i);
        }
        if (uneven || function->effect.pops < 0) {
            fail("the C stack does not balance in %s", function->name);
        }
    }
    for (int i = 0; i < code->count; ++i) {
        stack->depth[i] += function->effect.pops;
    }
}

static void follow_byte(const Stack *stack, int index, int position, Takers *takers)
{
    const Code *code = &stack->function->code;
    int next[2];

    if (takers->seen[index]) {
        return;
    }
    takers->seen[index] = true;
    if (pops_at(stack, index) > 0 && stack->depth[index] - pops_at(stack, index) <= position) {
        takers->at[takers->count++] = index;
        return;
    }
    const Item *callee = callee_of(&code->at[index]);
    takers->other_call_first |= callee && callee->kind == ITEM_FUNCTION;
    for (int n = code_successors(code, index, next); n-- > 0;) {
        follow_byte(stack, next[n], position, takers);
    }
}

/* Good until the next call. */
static const Takers *takers_of(const Stack *stack, int index, int position)
{
    static Takers takers;

    if (position < 0 || position >= SLOT_COUNT) {
        fail("%s goes outside its part of the C stack", stack->function->name);
    }
    memset(&takers, 0, sizeof takers);
    follow_byte(stack, index, position, &takers);
    return &takers;
}

/* In f(a, g()), g's frame may lie over f's, so `a` must wait in ours until g is done. */
static void set_arguments_aside(Stack *stack)
{
    for (int i = 0; i < stack->function->code.count; ++i) {
        for (int pushed = 0; pushed < -pops_at(stack, i); ++pushed) {
            int position = stack->depth[i] + pushed;
            const Takers *takers = takers_of(stack, i, position);

            for (int n = 0; n < takers->count; ++n) {
                if (takers->other_call_first || takers->count > 1) {
                    stack->set_aside[takers->at[n]] |= 1U << position;
                }
            }
        }
    }
}

/* The stack grows down, so this keeps a word's low byte first. */
static int slot(int position)
{
    return FIRST_SLOT + SLOT_COUNT - 1 - position;
}

static Instruction on_argument(const Stack *stack, const char *name, int call, int position)
{
    int first = stack->depth[call] - pops_at(stack, call);

    return instruction_on(name, slot(position - first), callee_of(&stack->function->code.at[call]));
}

/* Makes an instruction that acts on a byte's home. Returns false if the byte stays on the stack. */
static bool on_home(const Stack *stack, const char *name, int index, int position,
                    Instruction *made)
{
    const Takers *takers = takers_of(stack, index, position);
    int for_assembly = 0;

    *made = instruction_on(name, slot(position), NULL);
    for (int n = 0; n < takers->count; ++n) {
        const Instruction *call = &stack->function->code.at[takers->at[n]];

        if (callee_of(call)->kind != ITEM_FUNCTION) {
            for_assembly += !calls(call, "incsp1");
        } else if (!(stack->set_aside[takers->at[n]] >> position & 1)) {
            *made = on_argument(stack, name, takers->at[n], position);
        }
    }
    if (for_assembly != 0 && for_assembly != takers->count) {
        fail("%s pushes a byte for both C and assembly code", stack->function->name);
    }
    return for_assembly == 0;
}

static void add_push(Code *code, const Stack *stack, int index)
{
    int bytes = -pops_at(stack, index);
    Instruction store;

    if (!on_home(stack, "sta", index, stack->depth[index] + bytes - 1, &store)) {
        code_add(code, stack->function->code.at[index]);
        return;
    }
    code_add(code, store);
    if (bytes == 2) {
        on_home(stack, "stx", index, stack->depth[index], &store);
        code_add(code, store);
    }
}

static void add_rehomed(Code *code, const Stack *stack, int index)
{
    Instruction instruction = stack->function->code.at[index];
    const Item *callee = callee_of(&instruction);

    if (pops_at(stack, index) < 0) {
        add_push(code, stack, index);
        return;
    }
    if (instruction.mode == MODE_STACK &&
        !on_home(stack, instruction.opcode->name, index, stack->depth[index] - 1 - instruction.cell,
                 &instruction)) {
        fail("%s reaches into arguments for assembly code", stack->function->name);
    }
    for (int position = 0; callee && callee->kind == ITEM_FUNCTION && position < SLOT_COUNT;
         ++position) {
        if (stack->set_aside[index] >> position & 1) {
            code_add(code, instruction_on("ldy", slot(position), NULL));
            code_add(code, on_argument(stack, "sty", index, position));
        }
    }
    if (!calls(&instruction, "incsp1")) {
        code_add(code, instruction);
    }
}

void replace_stack(Item *function)
{
    Stack stack = {.function = function};
    Code code = {0};

    expand(function);
    find_depths(&stack);
    set_arguments_aside(&stack);
    for (int i = 0; i < function->code.count; ++i) {
        add_rehomed(&code, &stack, i);
    }
    function->code = code;
    function->effect.writes = PROCESSOR | TEMPORARIES;
    function->effect_known = true;
}
