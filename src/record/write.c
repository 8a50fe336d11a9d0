/* Writes a record in its one clean form. */
#include "base/file.h"
#include "record/formation.h"
#include "record/name.h"
#include "record/notation.h"
#include "record/peer_state.h"
#include "record/record_text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

static void print_counts(FILE *out, const char *keyword, const uint32_t *counts, bool always)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        if (always || counts[side] != 0) {
            fprintf(out, "%s-%s %" PRIu32 "\n", side_word(side), keyword, counts[side]);
        }
    }
}

static void print_clock_and_aids(FILE *out, const Record *record)
{
    const RecordClock *clock = &record->clock;

    if (clock->initial_ms != 0) {
        fprintf(out, "clock %" PRIu32 " %" PRIu32 "\n", clock->initial_ms, clock->increment_ms);
        print_counts(out, "time", clock->remaining_ms, true);
    }
    print_counts(out, "hints", record->hints, false);
    print_counts(out, "take-backs", record->take_backs, false);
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

void peer_audit_print(FILE *out, const PeerAudit *audit)
{
    bool has_cause = audit->state == PEER_AUDIT_FAILED && audit->cause[0] != '\0';

    if (audit->state != PEER_AUDIT_NONE) {
        fprintf(out, "audit %s%s%s\n", peer_audit_word(audit->state), has_cause ? " " : "",
                has_cause ? audit->cause : "");
    }
}

static void print_ending(FILE *out, const Record *record)
{
    const Position *now = &record->now.truth;

    if (now->phase != PHASE_OVER) {
        return;
    }

    const char *called = ending_words(now->winner, now->reason);
    if (called != NULL) {
        fprintf(out, "  %s\n", called);
    } else if (record_is_partial(record)) {
        fprintf(out, "  result %s %s\n", winner_word(now->winner), reason_word(now->reason));
    }
}

/* A game stays in version 1 if it can, so that an older jmc still opens it. */
static bool needs_version_2(const Record *record)
{
    const Position *now = &record->now.truth;

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        if (record->player[side] == PLAYER_BBC || record->hints[side] != 0 ||
            record->take_backs[side] != 0) {
            return true;
        }
    }
    return record->date[0] != '\0' || record->audit.state != PEER_AUDIT_NONE ||
           record->clock.initial_ms != 0 ||
           (now->phase == PHASE_OVER && now->reason == REASON_TIME);
}

typedef struct {
    const Record *record;
    const char *peer;
} Contents;

static void print_contents(FILE *out, const void *thing)
{
    const Contents *contents = thing;
    const Record *record = contents->record;
    bool has_peer = contents->peer[0] != '\0';

    fputs(has_peer || needs_version_2(record) ? "jmc 2\nvariant " RECORD_VARIANT "\n" : "jmc 1\n",
          out);
    if (record->date[0] != '\0') {
        fprintf(out, "date %s\n", record->date);
    }
    print_seat(out, record, RED);
    print_seat(out, record, BLUE);
    print_rules(out, record->start.truth.rules);
    print_clock_and_aids(out, record);
    print_start(out, record);
    print_extras(out, record);
    peer_audit_print(out, &record->audit);
    fputs("moves\n", out);
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        fprintf(out, "  %s\n", refereed_move_text(record->moves[ply]).text);
    }
    print_ending(out, record);
    if (has_peer) {
        peer_state_print(out, contents->peer);
    }
}

void record_print(FILE *out, const Record *record)
{
    print_contents(out, &(Contents){record, ""});
}

char *record_to_text(const Record *record, const char *peer)
{
    return print_to_string(print_contents, &(Contents){record, peer});
}

bool record_save(const Record *record, const char *path, Error *error)
{
    char *text = record_to_text(record, "");
    bool ok = text != NULL ? file_replace_locked(path, text, strlen(text), FILE_SECRET, error)
                           : error_set(error, "%s: %s", path, strerror(ENOMEM));

    free(text);
    return ok;
}
