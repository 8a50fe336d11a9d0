#include "play/scoresheet.h"

#include <stddef.h>
#include <string.h>

/* The full edition's is at an address that outlasts its programs. */
#ifndef FULL_EDITION
FIXED_STORAGE(Scoresheet, sheet);
#endif
FIXED_STORAGE(Bookmark, bookmark);

enum { DIRECTION_SHIFT = 6, LONGEST_MOVE = 3 };

void scoresheet_init(WITH(Scoresheet *sheet, SaveKind kind))
{
    memset(sheet, 0, sizeof(Scoresheet));
    memset(sheet->guesses, HIDDEN, SAVED_CELLS);
    sheet->head.kind = kind;
    sheet->offer = NO_OFFER;
    sheet->moves[0] = MOVES_END;
}

void scoresheet_start(WITH(Scoresheet *sheet,
                           WITH(Bookmark *bookmark, WITH(const Game *game, bool from_set_up))))
{
    position_to_save(&sheet->start, &game->truth);
    sheet->from_set_up = from_set_up;
    sheet->moves[0] = MOVES_END;
    bookmark->at = 0;
}

static void put(WITH(Scoresheet *sheet, WITH(Bookmark *bookmark, uint8_t byte)))
{
    sheet->moves[bookmark->at] = byte;
    ++bookmark->at;
}

void scoresheet_add(TAKES(Scoresheet *sheet, Bookmark *bookmark, const Game *game))
{
    Square from = game->truth.last.from;
    Square to = game->truth.last.to;
    Direction direction = 0;

    if (bookmark->at >= SHEET_MOVES_SIZE - LONGEST_MOVE) {
        scoresheet_start(WITH(sheet, WITH(bookmark, WITH(game, false))));
        return;
    }
    while (direction < DIRECTION_COUNT && cell_beside(from, direction) != to) {
        ++direction;
    }
    if (direction < DIRECTION_COUNT) {
        put(WITH(sheet, WITH(bookmark, (uint8_t)(direction << DIRECTION_SHIFT | from))));
    } else {
        put(WITH(sheet, WITH(bookmark, MOVE_LONG)));
        put(WITH(sheet, WITH(bookmark, from)));
        put(WITH(sheet, WITH(bookmark, to)));
    }
    sheet->moves[bookmark->at] = MOVES_END;
}

/* It never steps past the end, wherever in a move a damaged file has put that. */
static uint8_t take(TAKES(const Scoresheet *sheet, Bookmark *bookmark))
{
    uint8_t byte = sheet->moves[bookmark->at];

    if (byte != MOVES_END) {
        ++bookmark->at;
    }
    return byte;
}

bool scoresheet_next(TAKES(const Scoresheet *sheet, Bookmark *bookmark))
{
    uint8_t byte = take(ONLY(sheet, bookmark));

    if (byte == MOVE_LONG) {
        bookmark->from = take(ONLY(sheet, bookmark));
        bookmark->to = take(ONLY(sheet, bookmark));
    } else {
        bookmark->from = byte & (SAVED_CELLS - 1);
        bookmark->to = cell_beside(bookmark->from, byte >> DIRECTION_SHIFT);
    }
    return byte != MOVES_END;
}

uint16_t scoresheet_seal(TAKES(Scoresheet *sheet, Bookmark *bookmark, const Game *game))
{
    uint16_t length = (uint16_t)(offsetof(Scoresheet, moves) + 1 + bookmark->at);

    position_to_save(&sheet->head.position, &game->truth);
    if (bookmark->at == 0) {
        position_to_save(&sheet->start, &game->truth);
    }
    sheet->head.version = SAVE_WITH_MOVES;
    save_seal(&sheet->head, length);
    return length;
}
