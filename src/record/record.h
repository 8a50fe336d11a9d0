/* A game from its start: the truth, with its moves. docs/formats.md describes it as text. */
#ifndef JMC_RECORD_RECORD_H
#define JMC_RECORD_RECORD_H

#include "base/error.h"
#include "core/game.h"
#include "core/history.h"
#include "record/notation.h"
#include "record/player_kind.h"

#include <stdio.h>

enum { RECORD_VERSION = 2, NAME_SIZE = 4096, NET_SETTINGS = 16, DATE_SIZE = sizeof "2026-12-31" };

/* Version 2 names its game by the size of an army. */
#define RECORD_VARIANT "23"

/* What a network game needs in order to resume. Both are lower-case words. */
typedef struct {
    char key[24];
    char value[160];
} NetSetting;

typedef struct {
    uint32_t initial_ms; /* 0 if the game has no clock */
    uint32_t increment_ms;
    uint32_t remaining_ms[SIDE_COUNT];
} RecordClock;

/* The check of the enemy's army that ends a game with no referee. */
typedef enum {
    PEER_AUDIT_NONE,
    PEER_AUDIT_PENDING,
    PEER_AUDIT_PASSED,
    PEER_AUDIT_FAILED
} PeerAuditState;

typedef struct {
    PeerAuditState state;
    char cause[32]; /* of a failure: one word of lower-case letters, digits and hyphens */
} PeerAudit;

const char *peer_audit_word(PeerAuditState state);
/* The line "audit STATE [CAUSE]", or nothing for PEER_AUDIT_NONE. */
void peer_audit_print(FILE *out, const PeerAudit *audit);

/* A plain value. What else its file holds belongs to a RecordFile (record/record_file.h). */
typedef struct {
    char name[SIDE_COUNT][NAME_SIZE]; /* UTF-8 without control codes; may be empty */
    PlayerKind player[SIDE_COUNT];
    bool from_position;
    bool ready[SIDE_COUNT]; /* has finished its set-up */
    /* Each player's guesses at enemy pieces, by the square the piece started on; else HIDDEN. */
    PieceType guess[SIDE_COUNT][BOARD_CELLS];
    bool offers_draw[SIDE_COUNT];
    NetSetting net[NET_SETTINGS];

    /* Using any of these makes the record version 2. */
    char date[DATE_SIZE]; /* YYYY-MM-DD, or empty */
    RecordClock clock;
    uint32_t hints[SIDE_COUNT]; /* how many each side has used */
    uint32_t take_backs[SIDE_COUNT];
    PeerAudit audit;

    /* Change these only through the functions below. */
    Game start;
    Game now;
    uint16_t plies;
    Move moves[MAX_PLIES];
} Record;

/* A new game in its set-up, with both armies in the first stock formation. */
void record_init(Record *record, Rules rules);

/* Gives both sides their starting time. */
void record_set_clock(Record *record, TimeControl control);
/* Makes it start from a position instead, which must be a possible one (record/position.h). */
void record_place(Record *record, const Position *position);

/* Gives a side a valid formation, finished or not. Play begins once both sides are ready. */
void record_deploy(Record *record, Side side, const PieceType *formation, bool ready);

/* Referees a move. Returns false, and changes nothing, if it is not legal. */
bool record_play(Record *record, Square from, Square to);
/* For the endings that players call: resignation, agreement, forfeit and time. */
void record_end(Record *record, Winner winner, Reason reason);
/* Takes back every move after the first `plies`, and any ending. */
void record_rewind(Record *record, uint16_t plies);

/* A network guest's record has an unknown army, all HIDDEN, and so no referee. It follows the
 * host's verdicts, and record_end takes any ending. */
void record_conceal(Record *record, Side side);
bool record_is_partial(const Record *record);
bool record_follow(Record *record, Move move);
/* Fills in the unknown army if every move, verdict and ending agrees with it. If not, it changes
 * nothing and says which did not. */
bool record_reveal(Record *record, const PieceType *formation, Error *error);

/* The game after `ply` moves, which must be no more than it has. */
void record_game_at(const Record *record, uint16_t ply, Game *game);
void record_view_at(const Record *record, uint16_t ply, Viewer viewer, View *view);
void record_history(const Record *record, uint16_t ply, Viewer viewer, History *history);
/* VIEWER_ALL for a finished game, and VIEWER_PUBLIC before then. */
Viewer record_default_viewer(const Record *record);

/* NULL if there is none. */
const char *record_net(const Record *record, const char *key);
bool record_set_net(Record *record, const char *key, const char *value);

/* "-" is standard input. `name` is what errors call the bytes. */
bool record_load(Record *record, const char *path, Error *error);
bool record_parse(Record *record, const char *name, const uint8_t *bytes, size_t size,
                  Error *error);

void record_print(FILE *out, const Record *record);
/* For a caller that holds the lock. It keeps nothing of the old file, as a RecordFile does. */
bool record_save(const Record *record, const char *path, Error *error);

#endif
