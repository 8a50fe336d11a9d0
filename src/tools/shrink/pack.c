/* Packs a program's text by byte-pair encoding: the commonest two bytes become a new one, again and
 * again. A string literal counts as text if it has a small letter. */
#include "tools/shrink/passes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CODE = 128, CODE_LIMIT = 256, MOST_BYTES = 1024 };

/* A pair takes two bytes of the table, and saves one at each use. */
enum { LEAST_USES = 3 };

typedef struct {
    uint8_t value;
    bool joins; /* whether it may be the second of a pair */
    int offset; /* before packing */
} Byte;

typedef struct {
    Item *item;
    int count;
    Byte bytes[MOST_BYTES];
} Literal;

static Literal *literals;
static int literal_count;

/* cc65 makes a literal that ends another an alias, such as "L006C+16". Returns that offset, or -1
 * if the item is no alias of this one. */
static int offset_in(const Item *alias, const Item *literal)
{
    const char *rest = alias->alias;

    return rest && next_name(&rest) == literal->name ? (int)strtol(rest, NULL, 10) : -1;
}

/* Nothing joins across the start of an alias, and one that is not text is left as it is. */
static void protect_aliases(Literal *literal, int last_letter)
{
    for (int i = 0; i < items.count; ++i) {
        int start = offset_in(items.at[i], literal->item);
        int end = start > last_letter ? literal->count : start + 1;

        for (int at = start; start >= 0 && at < end; ++at) {
            literal->bytes[at].joins = false;
        }
    }
}

static void gather(Item *item)
{
    int last_letter = -1;

    literals = with_room(literals, literal_count, sizeof(Literal));
    Literal *literal = &literals[literal_count];
    *literal = (Literal){.item = item};
    for (int line = 0; line < item->line_count; ++line) {
        for (const char *at = item->lines[line]; (at = strchr(at, '$')); ++at) {
            int offset = literal->count++;
            uint8_t value = (uint8_t)strtol(at + 1, NULL, 16);

            if (offset == MOST_BYTES || value >= FIRST_CODE) {
                fail("%s is too long to pack, or is not ASCII", item->name);
            }
            literal->bytes[offset] =
                (Byte){value, value && offset && literal->bytes[offset - 1].value, offset};
            last_letter = value >= 'a' && value <= 'z' ? offset : last_letter;
        }
    }
    if (last_letter >= 0) {
        protect_aliases(literal, last_letter);
        ++literal_count;
    }
}

/* Returns how often it occurs. */
static int find_commonest(uint8_t pair[2])
{
    static int uses[CODE_LIMIT][CODE_LIMIT];
    int most = 0;

    memset(uses, 0, sizeof uses);
    for (const Literal *literal = literals; literal < literals + literal_count; ++literal) {
        for (const Byte *byte = literal->bytes + 1; byte < literal->bytes + literal->count;
             ++byte) {
            if (byte->joins && ++uses[byte[-1].value][byte->value] > most) {
                ++most;
                pair[0] = byte[-1].value;
                pair[1] = byte->value;
            }
        }
    }
    return most;
}

static void replace(Literal *literal, const uint8_t pair[2], uint8_t code)
{
    int kept = 0;

    for (int i = 0; i < literal->count; ++i) {
        Byte byte = literal->bytes[i];

        if (byte.joins && byte.value == pair[1] && literal->bytes[kept - 1].value == pair[0]) {
            literal->bytes[kept - 1].value = code;
        } else {
            literal->bytes[kept++] = byte;
        }
    }
    literal->count = kept;
}

static void add_byte(Item *item, uint8_t value)
{
    item->lines = with_room(item->lines, item->line_count, sizeof(char *));
    item->lines[item->line_count++] = intern("\t.byte $%02X", value);
    ++item->size;
}

static void empty(Item *item)
{
    item->lines = NULL;
    item->line_count = 0;
    item->size = 0;
}

static void write_back(const Literal *literal)
{
    empty(literal->item);
    for (int at = 0; at < literal->count; ++at) {
        add_byte(literal->item, literal->bytes[at].value);
    }
    for (int i = 0; i < items.count; ++i) {
        int start = offset_in(items.at[i], literal->item);
        int at = 0;

        if (start >= 0) {
            while (literal->bytes[at].offset != start) {
                ++at;
            }
            items.at[i]->alias = intern("%s+%d", literal->item->name, at);
        }
    }
}

void pack_text(Item *table)
{
    uint8_t pair[2];

    for (int i = 0; i < items.count; ++i) {
        Item *item = items.at[i];

        if (item->kind == ITEM_DATA && item->name[0] == 'L' && !item->local_to && !item->alias) {
            gather(item);
        }
    }
    empty(table);
    for (int code = FIRST_CODE; code < CODE_LIMIT && find_commonest(pair) >= LEAST_USES; ++code) {
        add_byte(table, pair[0]);
        add_byte(table, pair[1]);
        for (int i = 0; i < literal_count; ++i) {
            replace(&literals[i], pair, (uint8_t)code);
        }
    }
    for (int i = 0; i < literal_count; ++i) {
        write_back(&literals[i]);
    }
}
