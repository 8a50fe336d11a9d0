#include "record/formation.h"
#include "record/notation.h"
#include "term/line/state.h"
#include "term/words/words.h"

#include <string.h>

/* When a word can be used: a bit for each phase, and none but the first for a spectator. */
enum {
    IN_SETUP = 1 << PHASE_SETUP,
    IN_PLAY = 1 << PHASE_PLAY,
    WHEN_OVER = 1 << PHASE_OVER,
    ALWAYS = IN_SETUP | IN_PLAY | WHEN_OVER
};

typedef struct {
    const char *word;
    const char *operands; /* as help shows them */
    size_t operand_count;
    unsigned phases;
    unsigned needs; /* of the status's `allows` */
    const char *meaning;
    /* One of these three says what it does. */
    void (*describe)(const LineGame *game);
    void (*obey)(LineGame *game, const TypedLine *line);
    ActionKind action;
} Order;

static void act(LineGame *game, Action action)
{
    action.side = game->status->player;
    if (!session_act(game->session, action) && game->status->news == NEWS_NONE) {
        line_say(_("That is not possible now."));
    }
}

static bool take_square(const char *word, Square *square)
{
    if (!parse_square(word, square)) {
        line_say(phrase(_("There is no square %s. They go from a1 to f8."), word).text);
        return false;
    }
    return true;
}

/* The seat judges it, as it would two presses of RETURN, and so has the same objections. */
static bool seat_allows(LineGame *game, Square from, Square to, Intent wanted)
{
    Seat *seat = &game->seat;
    const Square squares[] = {from, to};
    Intent intent = INTENT_NONE;

    seat_relax(seat);
    for (size_t i = 0; i < 2 && seat->notice == NOTICE_NONE; ++i) {
        seat->cursor[game->status->player] = squares[i];
        intent = seat_key(seat, &game->view.history.now, INPUT_RETURN);
    }
    if (intent != wanted) {
        line_say(notice_words(seat->notice != NOTICE_NONE ? seat->notice : NOTICE_OUT_OF_REACH));
    }
    return intent == wanted;
}

static void swap(LineGame *game, const TypedLine *line)
{
    Square from;
    Square to;

    if (take_square(line->words[1], &from) && take_square(line->words[2], &to) &&
        seat_allows(game, from, to, INTENT_SWAP)) {
        const Piece *board = game->view.history.now.seen.board;

        setup_editor_arrange(&game->editor, &game->seat, INTENT_SWAP);
        line_say(game->seat.notice != NOTICE_NONE
                     ? notice_words(game->seat.notice)
                     : phrase("%s %s, %s %s.", square_text(from).text,
                              type_name(TYPE_OF(board[to])), square_text(to).text,
                              type_name(TYPE_OF(board[from])))
                           .text);
    }
}

static void redeploy(LineGame *game, const TypedLine *line)
{
    setup_editor_arrange(&game->editor, &game->seat,
                         strcmp(line->words[0], "random") == 0 ? INTENT_SHUFFLE : INTENT_STOCK);
    session_view(game->session, game->editor.side, 0, &game->view);

    int stock = formation_stock(game->view.history.now.seen.board, game->editor.side);
    if (stock < STOCK_COUNT) {
        line_say(phrase("%s: %s", stock_name(stock), stock_advice(stock)).text);
    }
    line_say(_("Your army has a new formation. Type board to hear it."));
}

static void look_at(LineGame *game, const TypedLine *line)
{
    Square square;

    if (take_square(line->words[1], &square)) {
        describe_square(game, square);
    }
}

static void guess(LineGame *game, const TypedLine *line)
{
    Action action = {.kind = ACTION_GUESS, .guess = HIDDEN};
    Square square;

    if (!take_square(line->words[1], &square)) {
        return;
    }
    if (TYPE_OF(game->view.history.now.seen.board[square]) != HIDDEN) {
        line_say(_("There is no enemy piece there."));
    } else if (strcmp(line->words[2], "none") != 0 && !parse_type(line->words[2], &action.guess)) {
        line_say(phrase(_("There is no piece called %s. Type pieces."), line->words[2]).text);
    } else {
        action.origin = history_origin(&game->view.history, square);
        act(game, action);
        line_say(_("Noted."));
    }
}

static void tell_history(const LineGame *game)
{
    describe_history(game, 0);
    line_say(game->status->plies == 0 ? _("No move has been made.") : "");
}

static void ask_hint(LineGame *game, const TypedLine *line)
{
    (void)line;
    session_ask_hint(game->session);
}

static void leave(LineGame *game, const TypedLine *line)
{
    game->leaving = true;
    game->wants_rematch = strcmp(line->words[0], "rematch") == 0;
}

static void help(const LineGame *game);

/* clang-format off */
static const Order orders[] = {
    {"swap", " A B", 2, IN_SETUP, 0, N_("swap your pieces on two squares"), .obey = swap},
    {"next", "", 0, IN_SETUP, 0, N_("take the next stock formation"), .obey = redeploy},
    {"random", "", 0, IN_SETUP, 0, N_("take a random formation"), .obey = redeploy},
    {"ready", "", 0, IN_SETUP, 0, N_("finish your set-up"), .action = ACTION_READY},
    {"board", "", 0, ALWAYS, 0, N_("list the pieces, rank by rank"), .describe = describe_board},
    {"look", " A", 1, ALWAYS, 0, N_("tell all that you know of a square"), .obey = look_at},
    {"moves", "", 0, IN_PLAY, 0, N_("list your legal moves"), .describe = describe_moves},
    {"history", "", 0, ALWAYS, 0, N_("repeat the moves so far"), .describe = tell_history},
    {"notes", "", 0, IN_PLAY, 0, N_("tell what each enemy piece can be"), .describe = describe_notes},
    {"guess", " A PIECE", 2, IN_PLAY, 0, N_("pin a guess on an enemy piece, or none"), .obey = guess},
    {"hint", "", 0, IN_PLAY, ALLOWS_HINTS, N_("ask for a good move"), .obey = ask_hint},
    {"undo", "", 0, IN_PLAY, ALLOWS_TAKE_BACK, N_("take back your move"), .action = ACTION_TAKE_BACK},
    {"draw", "", 0, IN_PLAY, ALLOWS_DRAWS, N_("offer a draw, or accept one"), .action = ACTION_DRAW},
    {"decline", "", 0, IN_PLAY, ALLOWS_DRAWS, N_("decline a draw"), .action = ACTION_DECLINE_DRAW},
    {"m", "", 0, ALWAYS, ALLOWS_MESSAGES, N_("repeat your message to your friend"), .describe = line_friend_repeat},
    {"clock", "", 0, ALWAYS, 0, N_("tell the time that is left"), .describe = describe_clocks},
    {"rules", "", 0, ALWAYS, 0, N_("explain the game"), .describe = describe_rules},
    {"pieces", "", 0, ALWAYS, 0, N_("explain each piece"), .describe = describe_pieces},
    {"resign", "", 0, IN_SETUP | IN_PLAY, 0, N_("give up the game, at once"), .action = ACTION_RESIGN},
    {"rematch", "", 0, WHEN_OVER, ALLOWS_REMATCH, N_("play again, with the colours swapped"), .obey = leave},
    {"help", "", 0, ALWAYS, 0, N_("list these words"), .describe = help},
    {"quit", "", 0, ALWAYS, 0, N_("leave, at once: every move is already saved"), .obey = leave},
};
/* clang-format on */

enum { ORDER_COUNT = sizeof orders / sizeof *orders };

static bool is_offered(const LineGame *game, const Order *order)
{
    return (game->status->allows & order->needs) == order->needs &&
           (game->status->player < SIDE_COUNT || order->phases == ALWAYS);
}

static void help(const LineGame *game)
{
    line_say(_("Type a move as two squares, such as b4-b5, or one of these words."));
    for (const Order *order = orders; order < orders + ORDER_COUNT; ++order) {
        if (is_offered(game, order)) {
            line_say(phrase("%s%s: %s.", order->word, order->operands, _(order->meaning)).text);
        }
    }
}

/* Says why not, if the game is in none of the phases. */
static bool is_in(const LineGame *game, unsigned phases)
{
    const Status *status = game->status;
    bool is_waiting = status->seen.phase == PHASE_SETUP && status->player < SIDE_COUNT &&
                      status->ready[status->player];

    if (phases & 1U << status->seen.phase && !(phases == IN_SETUP && is_waiting)) {
        return true;
    }
    line_say(status->seen.phase == PHASE_OVER ? _("The game is over.")
             : status->seen.phase == PHASE_SETUP && !is_waiting
                 ? _("Finish your set-up first: type ready.")
                 : _("That is not possible now."));
    return false;
}

static void move(LineGame *game, Move move)
{
    if (game->status->player >= SIDE_COUNT) {
        line_say(_("That is not possible in this game."));
    } else if (is_in(game, IN_PLAY) && seat_allows(game, move.from, move.to, INTENT_MOVE)) {
        act(game, (Action){.kind = ACTION_MOVE, .move = {move.from, move.to, NO_BATTLE}});
    }
}

static void carry_out(LineGame *game, const Order *order, const TypedLine *line)
{
    if (line->count != 1 + order->operand_count) {
        line_say(phrase(_("Type it as: %s%s"), order->word, order->operands).text);
    } else if (!is_offered(game, order)) {
        line_say(_("That is not possible in this game."));
    } else if (!is_in(game, order->phases)) {
        return;
    } else if (order->describe != NULL) {
        order->describe(game);
    } else if (order->obey != NULL) {
        order->obey(game, line);
    } else {
        act(game, (Action){.kind = order->action});
    }
}

void orders_obey(LineGame *game, const TypedLine *line)
{
    const char *word = strcmp(line->words[0], "?") == 0 ? "help" : line->words[0];
    Square square;

    if (line->is_move) {
        move(game, line->move);
        return;
    }
    if (line->count == 1 && parse_square(word, &square)) {
        describe_square(game, square);
        return;
    }
    for (const Order *order = orders; order < orders + ORDER_COUNT; ++order) {
        if (strcmp(word, order->word) == 0) {
            carry_out(game, order, line);
            return;
        }
    }
    if (line->count > 0) {
        line_say(phrase(_("\"%s\" is not a move or a word that I know. Type help."), word).text);
    }
}
