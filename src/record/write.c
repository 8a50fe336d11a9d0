/* Writes a record in its one clean form. */
#include "base/file.h"
#include "record/formation.h"
#include "record/name.h"
#include "record/notation.h"
#include "record/record.h"

static void print_seat(FILE *out, const Record *record, Side side)
{
    char line[MAX_LINE_BYTES + 1];

    if (record->name[side][0] != '\0' &&
        name_write(side == RED ? "red-name" : "blue-name", record->name[side], line)) {
        fprintf(out, "%s\n", line);
    }
    if (record->player[side] != PLAYER_HUMAN) {
        fprintf(out, "%s-player %s\n", side_word(side), player_word(record->player[side]));
    }
}

static void print_rules(FILE *out, Rules rules)
{
    if (rules == 0) {
        return;
    }
    fputs("rules", out);
    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (rules >> bit & 1) {
            fprintf(out, " %s", rule_word(bit));
        }
    }
    fputc('\n', out);
}

static void print_army(FILE *out, const Record *record, Side side)
{
    PieceType formation[ARMY_SIZE];

    formation_of(record->start.truth.board, side, formation);
    if (formation[0] == HIDDEN) {
        fprintf(out, "%s unknown\n", side_word(side));
    } else {
        fprintf(out, "%s%s\n", side_word(side), record->ready[side] ? "" : " arranging");
        formation_print(out, formation, "  ");
    }
}

static void print_start(FILE *out, const Record *record)
{
    const Position *start = &record->start.truth;

    if (!record->from_position) {
        print_army(out, record, RED);
        print_army(out, record, BLUE);
        return;
    }
    fputs("position\n", out);
    print_position(out, start->board, "  ");
    if (start->turn != RED) {
        fprintf(out, "turn %s\n", side_word(start->turn));
    }
    if (start->quiet != 0) {
        fprintf(out, "quiet %u\n", start->quiet);
    }
}

static void print_extras(FILE *out, const Record *record)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        for (Square square = 0; square < BOARD_CELLS; ++square) {
            if (record->guess[side][square] < TYPE_COUNT &&
                BELONGS_TO(record->start.truth.board[square], OPPONENT(side))) {
                fprintf(out, "%s-guess %s %s\n", side_word(side), square_text(square).text,
                        type_id(record->guess[side][square]));
            }
        }
    }
    if (record->offers_draw[RED] || record->offers_draw[BLUE]) {
        fprintf(out, "draw-offer %s\n", side_word(record->offers_draw[RED] ? RED : BLUE));
    }
    for (size_t i = 0; i < NET_SETTINGS && record->net[i].key[0] != '\0'; ++i) {
        fprintf(out, "net %s %s\n", record->net[i].key, record->net[i].value);
    }
}

static void print_ending(FILE *out, const Record *record)
{
    const Position *now = &record->now.truth;

    if (now->phase != PHASE_OVER) {
        return;
    }
    if (now->reason == REASON_AGREEMENT && now->winner == DRAW) {
        fputs("  draw agreed\n", out);
    } else if ((now->reason == REASON_RESIGNATION || now->reason == REASON_FORFEIT) &&
               now->winner != DRAW) {
        fprintf(out, "  %s %s\n", side_word(OPPONENT(now->winner)),
                now->reason == REASON_FORFEIT ? "forfeits" : "resigns");
    } else if (record_is_partial(record)) {
        fprintf(out, "  result %s %s\n", winner_word(now->winner), reason_word(now->reason));
    }
}

void record_print(FILE *out, const Record *record)
{
    fprintf(out, "jmc %d\n", RECORD_VERSION);
    print_seat(out, record, RED);
    print_seat(out, record, BLUE);
    print_rules(out, record->start.truth.rules);
    print_start(out, record);
    print_extras(out, record);
    fputs("moves\n", out);
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        fprintf(out, "  %s\n", refereed_move_text(record->moves[ply]).text);
    }
    print_ending(out, record);
}

static void print_record(FILE *out, const void *record)
{
    record_print(out, record);
}

bool record_save(const Record *record, const char *path, Error *error)
{
    return file_replace_printed(path, print_record, record, FILE_SECRET, error);
}
