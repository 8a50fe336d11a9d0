/* The protocol can neither take back a move nor cancel a `go`. So whenever the program's idea of
 * the game may differ from ours, we start it afresh and tell it the game as if resuming. */
#include "player/external_engine.h"

#include "base/child.h"
#include "core/legal.h"
#include "player/protocol.h"
#include "record/formation.h"
#include "record/notation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_MOVE_MS = 1000, MOVE_GRACE_MS = 2000, START_GRACE_MS = 5000 };
enum { ENGINE_NAME_SIZE = 80 };

struct ExternalEngine {
    Child *child; /* NULL after a failure, until it is needed again */
    bool is_playing;
    const atomic_bool *stop;
    uint64_t move_ms;
    char name[ENGINE_NAME_SIZE];

    Side side;
    uint64_t seed;
    Rules rules;
    PieceType army[ARMY_SIZE]; /* the one that the program believes it has */
    uint16_t plies_told;
    Move told[MAX_PLIES];
    bool was_asked; /* it has had a `go` in this game */

    char command[];
};

static void dismiss(ExternalEngine *engine, bool politely)
{
    if (engine->child != NULL) {
        child_say(engine->child, "quit\n");
        child_end(engine->child, politely);
    }
    engine->child = NULL;
    engine->is_playing = false;
}

/* For `return fail(engine, error)`, once the error is set. */
static bool fail(ExternalEngine *engine, Error *error)
{
    child_add_errors(engine->child, error);
    dismiss(engine, false);
    return false;
}

void external_engine_close(ExternalEngine *engine)
{
    if (engine != NULL) {
        dismiss(engine, true);
        free(engine);
    }
}

const char *external_engine_name(const ExternalEngine *engine)
{
    return engine->name;
}

/* The first word of the next line that matters, or NULL with the cause. */
static const char *hear(ExternalEngine *engine, char **rest, Error *error)
{
    while ((*rest = child_read_line(engine->child, error)) != NULL) {
        const char *word = protocol_word(rest);

        if (*word != '\0' && strncmp(word, "info", strlen("info")) != 0) {
            return word;
        }
    }
    return NULL;
}

static bool expect(const char *word, const char *wanted, Error *error)
{
    return word != NULL &&
           (strcmp(word, wanted) == 0 ||
            error_set(error, "the engine said '%.40s' where '%s' was expected", word, wanted));
}

/* Starts the program, and waits for its `ready`. */
static bool launch(ExternalEngine *engine, Error *error)
{
    const char *word;
    char *rest;

    engine->child = child_start(engine->command, engine->stop, error);
    if (engine->child == NULL) {
        return false;
    }
    child_say(engine->child, "jmc %d\n", PROTOCOL_VERSION);
    child_allow(engine->child, engine->move_ms + START_GRACE_MS);
    word = hear(engine, &rest, error);
    if (word != NULL && strcmp(word, "name") == 0) {
        snprintf(engine->name, sizeof engine->name, "%.*s", (int)strcspn(rest, "\r"), rest);
        text_make_safe(engine->name);
        word = hear(engine, &rest, error);
    }
    if (!expect(word, "ready", error)) {
        error_set(error, "'%.200s' did not start: %s", engine->command, error->text);
        return fail(engine, error);
    }
    return true;
}

ExternalEngine *external_engine_open(const char *command, const Limits *limits, Error *error)
{
    size_t size = strlen(command) + 1;
    ExternalEngine *engine = calloc(1, sizeof *engine + size);

    if (engine == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    memcpy(engine->command, command, size);
    engine->stop = limits->stop;
    engine->move_ms = limits->milliseconds != 0 ? limits->milliseconds : USUAL_MOVE_MS;
    if (!launch(engine, error)) {
        free(engine);
        return NULL;
    }
    return engine;
}

static bool start_game(ExternalEngine *engine, Error *error)
{
    char *rest;

    if (engine->is_playing) {
        dismiss(engine, true);
    }
    if (engine->child == NULL && !launch(engine, error)) {
        return false;
    }
    child_say(engine->child, "game %s %" PRIu64, side_word(engine->side), engine->seed);
    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (engine->rules >> bit & 1) {
            child_say(engine->child, " %s", rule_word(bit));
        }
    }
    child_say(engine->child, "\n");
    child_allow(engine->child, engine->move_ms + START_GRACE_MS);
    if (!expect(hear(engine, &rest, error), "formation", error)) {
        return fail(engine, error);
    }
    if (!protocol_read_army(rest, engine->rules, engine->army, error)) {
        error_set(error, "the engine gave a bad formation: %s", error->text);
        return fail(engine, error);
    }
    engine->is_playing = true;
    engine->plies_told = 0;
    engine->was_asked = false;
    return true;
}

bool external_engine_begin(ExternalEngine *engine, Side side, uint64_t seed, Rules rules,
                           PieceType *formation, Error *error)
{
    engine->side = side;
    engine->seed = seed;
    engine->rules = rules;
    if (!start_game(engine, error)) {
        return false;
    }
    memcpy(formation, engine->army, ARMY_SIZE);
    return true;
}

static bool starts_from_set_up(const History *history)
{
    const Position *start = &history->start.seen;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (is_square(square) && !BELONGS_TO(start->board[square], HALF_OF(square))) {
            return false;
        }
    }
    return start->turn == RED && start->quiet == 0;
}

/* Whether the history carries on from all that the program has been told. */
static bool is_in_step(const ExternalEngine *engine, const History *history)
{
    PieceType army[ARMY_SIZE];

    formation_of(history->start.seen.board, engine->side, army);
    return engine->is_playing && history->plies >= engine->plies_told &&
           memcmp(history->moves, engine->told, engine->plies_told * sizeof(Move)) == 0 &&
           (engine->plies_told == 0 || memcmp(army, engine->army, ARMY_SIZE) == 0);
}

static void tell_news(ExternalEngine *engine, const History *history)
{
    /* It was never asked for a move, yet one has been made in its name. */
    bool resumed = !engine->was_asked && history->plies > engine->side;
    PieceType army[ARMY_SIZE];

    formation_of(history->start.seen.board, engine->side, army);
    if (resumed || memcmp(army, engine->army, ARMY_SIZE) != 0) {
        memcpy(engine->army, army, ARMY_SIZE);
        child_say(engine->child, "army%s\n", protocol_army_text(army).text);
    }
    for (; engine->plies_told < history->plies; ++engine->plies_told) {
        Move move = history->moves[engine->plies_told];

        engine->told[engine->plies_told] = move;
        child_say(engine->child, "moved %s\n", refereed_move_text(move).text);
    }
}

static void ask_for_move(ExternalEngine *engine, const Position *position)
{
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(position, moves);

    child_say(engine->child, "legal");
    for (uint8_t i = 0; i < count; ++i) {
        child_say(engine->child, " %s", move_text(moves[i]).text);
    }
    child_say(engine->child, "\ngo %" PRIu64 "\n", engine->move_ms);
    child_allow(engine->child, engine->move_ms + MOVE_GRACE_MS);
}

static PlayerAnswer hear_move(ExternalEngine *engine, const Position *position, Move *move,
                              Error *error)
{
    char *rest;
    const char *word = hear(engine, &rest, error);

    if (word != NULL && strcmp(word, "resign") == 0) {
        return PLAYER_RESIGNED;
    }
    if (expect(word, "move", error)) {
        word = protocol_word(&rest);
        if (parse_move(word, move) && is_legal(position, move->from, move->to)) {
            return PLAYER_MOVED;
        }
        error_set(error, "the engine played an illegal move, '%.40s'", word);
    }
    fail(engine, error);
    return PLAYER_FAILED;
}

PlayerAnswer external_engine_move(ExternalEngine *engine, const History *history, Move *move,
                                  Error *error)
{
    if (!starts_from_set_up(history)) {
        error_set(error, "a game that starts from a position is for the built-in levels only");
        return PLAYER_FAILED;
    }
    bool answer_taken_back = engine->was_asked && history->plies == engine->plies_told;

    if ((answer_taken_back || !is_in_step(engine, history)) && !start_game(engine, error)) {
        return PLAYER_FAILED;
    }
    tell_news(engine, history);
    ask_for_move(engine, &history->now.seen);
    engine->was_asked = true;
    return hear_move(engine, &history->now.seen, move, error);
}

void external_engine_finish(ExternalEngine *engine, const History *history)
{
    const Position *last = &history->now.seen;

    if (last->phase == PHASE_OVER && starts_from_set_up(history) && is_in_step(engine, history)) {
        tell_news(engine, history);
        child_say(engine->child, "over %s %s\n", winner_word(last->winner),
                  reason_word(last->reason));
        child_flush(engine->child);
        engine->is_playing = false;
    }
}
