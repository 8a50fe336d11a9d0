#include "base/file.h"
#include "record/notation.h"
#include "term/commands/commands.h"
#include "term/commands/friend_command.h"
#include "term/device/interrupt.h"
#include "term/words/friend_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *message_path(const Arguments *arguments)
{
    return arguments->operand_count > 1 ? arguments->operands[1] : NULL;
}

/* False if there is no --move. */
static bool read_action(const Arguments *arguments, Action *action)
{
    const char *text = cli_text(arguments, "move");
    char word[16] = "";

    if (text == NULL) {
        return false;
    }
    for (size_t i = 0; i + 1 < sizeof word && text[i] != '\0'; ++i) {
        word[i] = (char)tolower((uint8_t)text[i]);
    }
    *action = (Action){.kind = strcmp(word, "resign") == 0 ? ACTION_RESIGN
                               : strcmp(word, "draw") == 0 ? ACTION_DRAW
                                                           : ACTION_MOVE};
    if (action->kind == ACTION_MOVE && !parse_move(word, &action->move)) {
        cli_usage_error(arguments->command, "--move is such as b4-b5, or resign or draw, not '%s'",
                        text);
    }
    return true;
}

static bool take_message(Session *session, const char *path, Error *error)
{
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    uint8_t *text = NULL;
    size_t size = 0;

    if (!file_read(path, MOST_MAIL_BYTES, &text, &size, error)) {
        return false;
    }
    Arrival arrival =
        size <= MOST_MAIL_BYTES ? friend_take(session, (char *)text, size) : ARRIVAL_NONE;

    free(text);
    if (arrival == ARRIVAL_FOREIGN && session_status(session)->peer.stage == PEER_UNINVITED) {
        return error_set(error,
                         "%s: This message is for a game under way, and %s is not that game.", name,
                         session_status(session)->path);
    }
    return arrival == ARRIVAL_DUE || arrival == ARRIVAL_REPEAT ||
           error_set(error, "%s: %s", name,
                     size > MOST_MAIL_BYTES ? too_long_words().text : arrival_words(arrival));
}

/* A move that is not due is passed over, so that a command can be given again for its message. */
static bool make_move(Session *session, Action action, Error *error)
{
    const Status *status = session_status(session);
    PeerStage stage = status->peer.stage;

    action.side = status->peer.side;
    if (stage >= PEER_UNAUDITED ||
        (action.kind == ACTION_DRAW && status->offers_draw[action.side])) {
        return true;
    }
    if (stage == PEER_WAITING && action.kind == ACTION_MOVE) {
        fputs("No move is due, so none was made.\n", stderr);
        return true;
    }
    if (status->seen.phase == PHASE_SETUP) {
        return error_set(error, "%s: the set-up is not finished", status->path);
    }
    if (stage == PEER_TO_MOVE && action.kind == ACTION_DRAW &&
        !status->offers_draw[OPPONENT(action.side)]) {
        fputs("The offer will be sent with your move.\n", stderr);
    }
    return session_act(session, action) ||
           (action.kind == ACTION_MOVE
                ? error_set(error, "%s: %s is not a legal move", status->path,
                            move_text(action.move).text)
                : error_set(error, "%s: a draw may be offered only once between moves",
                            status->path));
}

static bool let_computer_play(Session *session, Error *error)
{
    const Status *status = session_status(session);
    const atomic_bool *stop = interrupt_catch();

    while (status->thinking != TASK_NONE && !status->failed && !atomic_load(stop)) {
        session_wait(session);
    }
    return !atomic_load(stop) || error_set(error, "Interrupted before the move was made.");
}

static bool needs_person(const Arguments *arguments, PeerStage stage)
{
    const char *message = message_path(arguments);

    if (friend_command_has_computer(arguments) || cli_text(arguments, "move") != NULL ||
        (cli_text(arguments, "formation") != NULL && stage != PEER_TO_MOVE) ||
        (stage == PEER_WAITING && cli_text(arguments, "line") == NULL)) {
        return false;
    }
    if (message != NULL && strcmp(message, "-") == 0 && isatty(STDOUT_FILENO)) {
        terminal_reopen_keyboard();
    }
    return cli_text(arguments, "line") != NULL || (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));
}

/* Prints the message to send, and returns the exit status. */
static int post(const Arguments *arguments, Session *session, const Action *action)
{
    const Status *status = session_status(session);
    const char *message = message_path(arguments);
    Error error;

    if (message != NULL && !take_message(session, message, &error)) {
        return cli_fail(&error);
    }
    bool attended = needs_person(arguments, status->peer.stage);
    bool by_hand = action != NULL && status->peer.stage != PEER_TO_SET_UP;

    if (!friend_command_start(arguments, session, (TimeControl){0}, by_hand, !attended, &error)) {
        return cli_fail(&error);
    }
    /* Line mode prints each new message as it is made. */
    bool is_told = attended && line_is_wanted(arguments) &&
                   (status->peer.letter_is_new || *status->peer.letter == '\0');
    bool played = attended         ? friend_command_play(arguments, session, &error)
                  : action != NULL ? make_move(session, *action, &error)
                                   : let_computer_play(session, &error);
    int exit_status = played ? friend_command_report(status) : cli_fail(&error);

    if (exit_status == EXIT_SUCCESS && !is_told) {
        fputs(status->peer.letter, stdout);
    }
    if (exit_status == EXIT_SUCCESS && !attended && message == NULL &&
        status->peer.stage == PEER_TO_SET_UP) {
        fputs("To set up, use a terminal, --line, --formation or --player.\n", stderr);
    }
    return exit_status;
}

static int run(const Arguments *arguments)
{
    Action action;
    bool has_action = read_action(arguments, &action);
    Session *session = friend_command_open(arguments, message_path(arguments) == NULL);
    int exit_status =
        session != NULL ? post(arguments, session, has_action ? &action : NULL) : EXIT_FAILURE;

    session_close(session);
    return exit_status;
}

const Command command_post = {
    .name = "post",
    .operands = "FILE [MESSAGE]",
    .fewest_operands = 1,
    .most_operands = 2,
    .summary = "play a friend by chat or e-mail, with no referee",
    .details = "A new FILE sets up Red and gives an invitation; with the invitation as MESSAGE,\n"
               "it sets up Blue and gives the answer. After that, it takes in MESSAGE, makes\n"
               "this side's move if one is due, and prints the message to send back. With no\n"
               "MESSAGE it prints the last one again. MESSAGE is a file, or - for standard\n"
               "input. A computer, --formation or --move needs no terminal.",
    .options = {{"move", "M", "such as b4-b5; or resign; or draw, to offer or accept one", 0},
                OPTIONS_FRIEND,
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
