/* The protocol can neither take back a move nor cancel a `go`. So whenever the program's idea of
 * the game may differ from ours, we start it afresh and tell it the game as if resuming. */
#include "player/outsider.h"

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

typedef enum { STAGE_LAUNCHED, STAGE_READY, STAGE_PLAYING } Stage;

struct Outsider {
    Child *child; /* NULL after a failure, until it is needed again */
    Stage stage;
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

static bool launch(Outsider *outsider, Error *error)
{
    outsider->stage = STAGE_LAUNCHED;
    outsider->child = child_start(outsider->command, outsider->stop, error);
    return outsider->child != NULL;
}

static void dismiss(Outsider *outsider, bool politely)
{
    if (outsider->child != NULL) {
        child_say(outsider->child, "quit\n");
        child_end(outsider->child, politely);
    }
    outsider->child = NULL;
    outsider->stage = STAGE_LAUNCHED;
}

/* For `return fail(outsider)`, once the error is set. */
static bool fail(Outsider *outsider)
{
    dismiss(outsider, false);
    return false;
}

Outsider *outsider_launch(const char *command, const Limits *limits, Error *error)
{
    size_t size = strlen(command) + 1;
    Outsider *outsider = calloc(1, sizeof *outsider + size);

    if (outsider == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    memcpy(outsider->command, command, size);
    outsider->stop = limits->stop;
    outsider->move_ms = limits->milliseconds != 0 ? limits->milliseconds : USUAL_MOVE_MS;
    if (!launch(outsider, error)) {
        free(outsider);
        return NULL;
    }
    return outsider;
}

void outsider_close(Outsider *outsider)
{
    if (outsider != NULL) {
        dismiss(outsider, true);
        free(outsider);
    }
}

const char *outsider_name(const Outsider *outsider)
{
    return outsider->name;
}

/* The first word of the next line that matters, or NULL with the cause. */
static const char *hear(Outsider *outsider, char **rest, Error *error)
{
    while ((*rest = child_read_line(outsider->child, error)) != NULL) {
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

bool outsider_greet(Outsider *outsider, Error *error)
{
    const char *word;
    char *rest;

    if (outsider->stage != STAGE_LAUNCHED) {
        return true;
    }
    if (outsider->child == NULL && !launch(outsider, error)) {
        return false;
    }
    child_say(outsider->child, "jmc %d\n", PROTOCOL_VERSION);
    child_allow(outsider->child, outsider->move_ms + START_GRACE_MS);
    word = hear(outsider, &rest, error);
    if (word != NULL && strcmp(word, "name") == 0) {
        snprintf(outsider->name, sizeof outsider->name, "%.*s", (int)strcspn(rest, "\r"), rest);
        text_make_safe(outsider->name);
        word = hear(outsider, &rest, error);
    }
    outsider->stage = STAGE_READY;
    return expect(word, "ready", error) || fail(outsider);
}

static bool start_game(Outsider *outsider, Error *error)
{
    char *rest;

    if (outsider->stage == STAGE_PLAYING) {
        dismiss(outsider, true);
    }
    if (!outsider_greet(outsider, error)) {
        return false;
    }
    child_say(outsider->child, "game %s %" PRIu64, side_word(outsider->side), outsider->seed);
    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (outsider->rules >> bit & 1) {
            child_say(outsider->child, " %s", rule_word(bit));
        }
    }
    child_say(outsider->child, "\n");
    child_allow(outsider->child, outsider->move_ms + START_GRACE_MS);
    if (!expect(hear(outsider, &rest, error), "formation", error)) {
        return fail(outsider);
    }
    if (!protocol_read_army(rest, outsider->rules, outsider->army, error)) {
        error_set(error, "the engine gave a bad formation: %s", error->text);
        return fail(outsider);
    }
    outsider->stage = STAGE_PLAYING;
    outsider->plies_told = 0;
    outsider->was_asked = false;
    return true;
}

bool outsider_begin(Outsider *outsider, Side side, uint64_t seed, Rules rules, PieceType *formation,
                    Error *error)
{
    outsider->side = side;
    outsider->seed = seed;
    outsider->rules = rules;
    if (!start_game(outsider, error)) {
        return false;
    }
    memcpy(formation, outsider->army, ARMY_SIZE);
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
static bool is_in_step(const Outsider *outsider, const History *history)
{
    PieceType army[ARMY_SIZE];

    formation_of(history->start.seen.board, outsider->side, army);
    return outsider->stage == STAGE_PLAYING && history->plies >= outsider->plies_told &&
           memcmp(history->moves, outsider->told, outsider->plies_told * sizeof(Move)) == 0 &&
           (outsider->plies_told == 0 || memcmp(army, outsider->army, ARMY_SIZE) == 0);
}

static void tell_news(Outsider *outsider, const History *history)
{
    /* It was never asked for a move, yet one has been made in its name. */
    bool resumed = !outsider->was_asked && history->plies > outsider->side;
    PieceType army[ARMY_SIZE];

    formation_of(history->start.seen.board, outsider->side, army);
    if (resumed || memcmp(army, outsider->army, ARMY_SIZE) != 0) {
        memcpy(outsider->army, army, ARMY_SIZE);
        child_say(outsider->child, "army%s\n", protocol_army_text(army).text);
    }
    for (; outsider->plies_told < history->plies; ++outsider->plies_told) {
        Move move = history->moves[outsider->plies_told];

        outsider->told[outsider->plies_told] = move;
        child_say(outsider->child, "moved %s\n", refereed_move_text(move).text);
    }
}

static void ask_for_move(Outsider *outsider, const Position *position)
{
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(position, moves);

    child_say(outsider->child, "legal");
    for (uint8_t i = 0; i < count; ++i) {
        child_say(outsider->child, " %s", move_text(moves[i]).text);
    }
    child_say(outsider->child, "\ngo %" PRIu64 "\n", outsider->move_ms);
    child_allow(outsider->child, outsider->move_ms + MOVE_GRACE_MS);
}

static PlayerAnswer hear_move(Outsider *outsider, const Position *position, Move *move,
                              Error *error)
{
    char *rest;
    const char *word = hear(outsider, &rest, error);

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
    dismiss(outsider, false);
    return PLAYER_FAILED;
}

PlayerAnswer outsider_move(Outsider *outsider, const History *history, Move *move, Error *error)
{
    if (!starts_from_set_up(history)) {
        error_set(error, "a game that starts from a position is for the built-in levels only");
        return PLAYER_FAILED;
    }
    bool answer_taken_back = outsider->was_asked && history->plies == outsider->plies_told;

    if ((answer_taken_back || !is_in_step(outsider, history)) && !start_game(outsider, error)) {
        return PLAYER_FAILED;
    }
    tell_news(outsider, history);
    ask_for_move(outsider, &history->now.seen);
    outsider->was_asked = true;
    return hear_move(outsider, &history->now.seen, move, error);
}

void outsider_finish(Outsider *outsider, const History *history)
{
    const Position *last = &history->now.seen;

    if (last->phase == PHASE_OVER && starts_from_set_up(history) && is_in_step(outsider, history)) {
        tell_news(outsider, history);
        child_say(outsider->child, "over %s %s\n", winner_word(last->winner),
                  reason_word(last->reason));
        child_flush(outsider->child);
        outsider->stage = STAGE_READY;
    }
}
