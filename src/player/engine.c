#include "player/engine.h"

#include "core/game.h"
#include "core/legal.h"
#include "core/setup.h"
#include "player/protocol.h"
#include "record/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* No line that we know is this long. */
enum { LINE_SIZE = 4096 };

typedef struct {
    const Engine *engine;
    FILE *out;
    bool playing;
    Side side;
    uint64_t seed;
    Rules rules;
    History history;
} Session;

static void deploy(Session *session, const PieceType *formation)
{
    Game game;
    View view;

    game_init(&game, session->rules);
    setup_deploy(game.truth.board, session->side, formation);
    /* Any army will do for the enemy, since the view hides it. */
    setup_deploy(game.truth.board, OPPONENT(session->side), stock_formations[0]);
    game_begin(&game, RED);
    game_view(&game, &view, session->side);
    history_start(&session->history, &view);
}

static bool on_game(Session *session, char *rest, Error *error)
{
    PieceType formation[ARMY_SIZE];

    if (!parse_side(protocol_word(&rest), &session->side) ||
        !parse_number(protocol_word(&rest), UINT64_MAX, &session->seed)) {
        return error_set(error, "expected red or blue, and a seed");
    }
    session->rules = 0;
    for (const char *word; *(word = protocol_word(&rest)) != '\0';) {
        Rules rule;

        if (!parse_rule(word, &rule)) {
            return error_set(error, "no house rule '%.40s'", word);
        }
        session->rules |= rule;
    }
    session->engine->arrange(session->engine->context, session->seed, session->rules, formation);
    deploy(session, formation);
    session->playing = true;
    fprintf(session->out, "formation%s\n", protocol_army_text(formation).text);
    return true;
}

static bool on_army(Session *session, char *rest, Error *error)
{
    PieceType formation[ARMY_SIZE];

    if (session->history.plies > 0) {
        return error_set(error, "it must come before the first move");
    }
    if (!protocol_read_army(rest, session->rules, formation, error)) {
        return false;
    }
    deploy(session, formation);
    return true;
}

static bool on_moved(Session *session, char *rest, Error *error)
{
    const Position *now = &session->history.now.seen;
    const char *squares = protocol_word(&rest);
    const char *outcome = protocol_word(&rest);
    Move move;

    if (!parse_move(squares, &move) ||
        (*outcome != '\0' && !parse_outcome(outcome, &move.outcome))) {
        return error_set(error, "expected a move such as b4-b5, then won, lost, both or nothing");
    }
    if ((now->turn == session->side && !is_legal(now, move.from, move.to)) ||
        !history_add(&session->history, move)) {
        return error_set(error, "%s cannot have happened", refereed_move_text(move).text);
    }
    return true;
}

static void print_analysis(FILE *out, const Analysis *analysis)
{
    fprintf(out, "info nodes %" PRIu64 "\n", analysis->nodes);
    for (unsigned i = 0; i < analysis->count; ++i) {
        fprintf(out, "info move %s chance %.0f\n", move_text(analysis->moves[i].move).text,
                100 * analysis->moves[i].chance);
    }
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        bool begun = false;

        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            if (analysis->odds[square][type] > 0.005F) {
                if (!begun) {
                    fprintf(out, "info odds %s", square_text(square).text);
                }
                fprintf(out, " %s %.0f", type_id(type), 100 * analysis->odds[square][type]);
                begun = true;
            }
        }
        if (begun) {
            putc('\n', out);
        }
    }
}

static Move think(const Engine *engine, uint64_t seed, const History *history,
                  uint32_t milliseconds, FILE *out)
{
    Analysis analysis;

    if (engine->analyse == NULL) {
        return engine->choose(engine->context, seed, history, milliseconds);
    }
    engine->analyse(engine->context, seed, history, milliseconds, &analysis);
    print_analysis(out, &analysis);
    return analysis.moves[0].move;
}

static bool on_go(Session *session, char *rest, Error *error)
{
    const Position *now = &session->history.now.seen;
    Move moves[MAX_MOVES];
    uint64_t milliseconds;
    Move move;

    if (!parse_number(protocol_word(&rest), UINT32_MAX, &milliseconds)) {
        return error_set(error, "expected a number of milliseconds");
    }
    if (now->turn != session->side) {
        return error_set(error, "it is %s's turn", side_title(now->turn));
    }
    if (legal_moves(now, moves) == 0) {
        fputs("resign\n", session->out);
        return true;
    }
    move = think(session->engine, session->seed, &session->history, (uint32_t)milliseconds,
                 session->out);
    fprintf(session->out, "move %s\n", move_text(move).text);
    return true;
}

static bool obey(Session *session, const char *word, char *rest, Error *error)
{
    static const struct {
        const char *word;
        bool (*obey)(Session *session, char *rest, Error *error);
    } in_game[] = {{"army", on_army}, {"moved", on_moved}, {"go", on_go}};

    if (strcmp(word, "jmc") == 0) {
        fprintf(session->out, "name %s\nready\n", session->engine->name);
    } else if (strcmp(word, "game") == 0) {
        return on_game(session, rest, error);
    } else if (strcmp(word, "over") == 0) {
        session->playing = false;
    }
    for (size_t i = 0; i < sizeof in_game / sizeof *in_game; ++i) {
        if (strcmp(word, in_game[i].word) == 0) {
            return session->playing ? in_game[i].obey(session, rest, error)
                                    : error_set(error, "no game has begun");
        }
    }
    return true;
}

/* Keeps the start of a line that is too long, so that no input can use up memory. */
static bool read_line(FILE *in, char *line)
{
    size_t length = 0;
    int byte;

    while ((byte = getc(in)) != EOF && byte != '\n') {
        if (length < LINE_SIZE - 1) {
            line[length++] = (char)byte;
        }
    }
    line[length] = '\0';
    return byte != EOF || length > 0;
}

bool engine_serve(const Engine *engine, FILE *in, FILE *out, Error *error)
{
    Session session = {.engine = engine, .out = out};
    char line[LINE_SIZE];

    for (unsigned number = 1; read_line(in, line); ++number) {
        char *rest = line;
        const char *word = protocol_word(&rest);

        if (strcmp(word, "quit") == 0) {
            break;
        }
        if (!obey(&session, word, rest, error)) {
            return error_at(error, "-", number, "%s: %s", word, error->text);
        }
        if (fflush(out) != 0) {
            return error_set(error, "cannot answer the referee: %s", strerror(errno));
        }
    }
    return true;
}
