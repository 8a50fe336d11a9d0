/* Chooses a segment for each item. */
#include "tools/shrink/passes.h"

static bool is_unplaced(const Item *item)
{
    return item->kind != ITEM_EXTERNAL && !item->segment && !item->alias && !item->in_scratch;
}

void fill_zero_page(int room)
{
    /* Each direct use is a byte shorter there. */
    int *uses = allocate(items.count, sizeof(int));

    for (int user = 0; user < items.count; ++user) {
        const Code *code = &items.at[user]->code;

        for (int i = 0; i < code->count; ++i) {
            const Item *used = code->at[i].mode == MODE_DIRECT ? item_under(&code->at[i]) : NULL;

            for (int n = 0; used && used->zeroed && n < items.count; ++n) {
                uses[n] += items.at[n] == used;
            }
        }
    }
    room -= item_named(intern("frames"))->size;
    for (;;) {
        Item *best = NULL;
        int best_uses = 0;

        for (int i = 0; i < items.count; ++i) {
            Item *item = items.at[i];

            if (is_unplaced(item) && item->zeroed && !item->exported && item->size <= room &&
                (!best || uses[i] * best->size > best_uses * item->size)) {
                best = item;
                best_uses = uses[i];
            }
        }
        if (!best) {
            return;
        }
        best->segment = intern("ZEROPAGE");
        best->in_zero_page = true;
        room -= best->size;
    }
}

void place_behind(Item *entry, const char *segment, int room)
{
    clear_marks();
    entry->marked = true;
    for (int i = 0; i < items.count; ++i) {
        if (items.at[i]->exported) {
            mark_from(items.at[i]);
        }
    }
    entry->marked = false;
    for (int i = 0; i < items.count; ++i) {
        Item *item = items.at[i];

        if (is_unplaced(item) && !item->marked && item_size(item) <= room) {
            item->segment = segment;
            room -= item_size(item);
        }
    }
}

int place_variables(const char *segment)
{
    int bytes = 0;

    for (int i = 0; i < items.count; ++i) {
        if (is_unplaced(items.at[i]) && items.at[i]->zeroed) {
            items.at[i]->segment = segment;
            bytes += items.at[i]->size;
        }
    }
    return bytes;
}

void fill_segment(const char *segment, int room)
{
    for (int i = 0; i < items.count; ++i) {
        items.at[i]->size = item_size(items.at[i]);
    }
    /* Largest first: there are always small ones to fill the last gap. */
    for (;;) {
        Item *best = NULL;

        for (int i = 0; i < items.count; ++i) {
            Item *item = items.at[i];

            if (is_unplaced(item) && item->size <= room && (!best || item->size > best->size)) {
                best = item;
            }
        }
        if (!best) {
            return;
        }
        best->segment = segment;
        room -= best->size;
    }
}
