#include "tools/shrink/program.h"

#include <string.h>

Items items;

/* In the order in which their marking ended. */
static Items finished;

void items_add(Items *list, Item *item)
{
    list->at = with_room(list->at, list->count, sizeof(Item *));
    list->at[list->count++] = item;
}

Item *item_if_any(const char *name)
{
    return name ? *meaning_of(name) : NULL;
}

Item *item_named(const char *name)
{
    Item *item = item_if_any(name);

    if (!item) {
        item = allocate(1, sizeof(Item));
        item->name = name;
        *meaning_of(name) = item;
        items_add(&items, item);
    }
    return item;
}

Item *item_under(const Instruction *instruction)
{
    const char *text = instruction->text;

    return text ? item_if_any(next_name(&text)) : NULL;
}

static void mark_names_in(const char *text, const Item *user)
{
    for (const char *name; text && (name = next_name(&text));) {
        Item *item = item_named(name);

        if (item->kind == ITEM_FUNCTION) {
            fail("%s takes the address of the function %s", user->name, name);
        }
        mark_from(item);
    }
}

void mark_from(Item *item)
{
    if (item->marked) {
        return;
    }
    item->marked = true;
    mark_names_in(item->alias, item);
    for (int i = 0; i < item->line_count; ++i) {
        mark_names_in(item->lines[i], item);
    }
    for (int i = 0; i < item->code.count; ++i) {
        const Instruction *instruction = &item->code.at[i];

        if (is_kind(instruction, KIND_CALL) || is_kind(instruction, KIND_TAIL_CALL)) {
            mark_from(item_named(instruction->text));
        } else if (instruction->opcode->kind >= KIND_READ &&
                   instruction->opcode->kind <= KIND_MODIFY) {
            mark_names_in(instruction->text, item);
        }
    }
    items_add(&finished, item);
}

void clear_marks(void)
{
    finished = (Items){0};
    for (int i = 0; i < items.count; ++i) {
        items.at[i]->marked = false;
    }
}

void keep_reachable(void)
{
    clear_marks();
    for (int i = 0; i < items.count; ++i) {
        if (items.at[i]->exported) {
            mark_from(items.at[i]);
        }
    }
    items = finished;
    clear_marks();
}

void code_insert(Code *code, int index, Instruction instruction)
{
    if (code->count == MAX_INSTRUCTIONS) {
        fail("a function has more than %d instructions", MAX_INSTRUCTIONS);
    }
    code->at = with_room(code->at, code->count, sizeof(Instruction));
    memmove(&code->at[index + 1], &code->at[index],
            (size_t)(code->count - index) * sizeof(Instruction));
    code->at[index] = instruction;
    ++code->count;
}

void code_add(Code *code, Instruction instruction)
{
    code_insert(code, code->count, instruction);
}

void code_remove(Code *code, int index)
{
    --code->count;
    memmove(&code->at[index], &code->at[index + 1],
            (size_t)(code->count - index) * sizeof(Instruction));
}

int code_find(const Code *code, const char *label)
{
    for (int i = 0; i < code->count; ++i) {
        if (code->at[i].text == label && is_kind(&code->at[i], KIND_LABEL)) {
            return i;
        }
    }
    return -1;
}

int code_successors(const Code *code, int index, int successors[2])
{
    const Instruction *instruction = &code->at[index];
    int count = 0;

    if (falls_through(instruction) && index + 1 < code->count) {
        successors[count++] = index + 1;
    }
    if (is_kind(instruction, KIND_BRANCH) || is_kind(instruction, KIND_JUMP)) {
        successors[count++] = code_find(code, instruction->text);
    }
    return count;
}

const char *new_label(void)
{
    static int made;

    return intern("M%d", ++made);
}
