#include "term/commands/friend_command.h"

#include "player/player.h"
#include "record/formation.h"
#include "term/commands/commands.h"
#include "term/screens/friend_screen.h"
#include "term/widgets/paste.h"
#include "term/words/friend_words.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

#include <stdlib.h>
#include <string.h>

bool friend_command_has_computer(const Arguments *arguments)
{
    const char *player = cli_text(arguments, "player");

    return player != NULL && is_computer(player);
}

Session *friend_command_open(const Arguments *arguments, bool invites)
{
    const char *path = arguments->operands[0];
    Error error;

    check_seat_usage(arguments, path);
    cli_limits(arguments);
    cli_seed(arguments);

    Session *session = friend_open(path, invites, cli_rules(arguments), &error);
    if (session == NULL) {
        cli_fail(&error);
    }
    return session;
}

bool friend_command_start(const Arguments *arguments, Session *session, TimeControl clock,
                          bool by_hand, bool unattended, Error *error)
{
    static PieceType formation[ARMY_SIZE];
    const Status *status = session_status(session);
    const char *path = cli_text(arguments, "formation");
    Side side = status->peer.side;
    Seating seating = {.name = {cli_text(arguments, "red-name"), cli_text(arguments, "blue-name")},
                       .clock = clock,
                       .limits = cli_limits(arguments),
                       .seed = cli_seed(arguments)};

    /* The same rules may be given again, so that the command that began a game also resumes it. */
    if (cli_text(arguments, "rules") != NULL && status->peer.knows_rules &&
        cli_rules(arguments) != status->seen.rules) {
        session_close(session);
        cli_usage_error(arguments->command,
                        "the game has other rules, which its invitation has fixed");
    }
    if (path != NULL && !formation_load(formation, path, status->seen.rules, error)) {
        return false;
    }
    if (path != NULL && strcmp(path, "-") == 0 && !unattended) {
        terminal_reopen_keyboard();
    }
    seating.formation[side] = path != NULL ? formation : NULL;
    seating.spec[side] = !unattended ? "human" : by_hand ? NULL : cli_text(arguments, "player");
    if (!friend_start(session, &seating, unattended, error)) {
        return false;
    }
    if (status->failed) {
        *error = status->error;
    }
    return !status->failed;
}

bool friend_command_play(const Arguments *arguments, Session *session, Error *error)
{
    const Status *status = session_status(session);

    if (line_is_wanted(arguments)) {
        return line_game(session, arguments, error);
    }
    if (!terminal_open(arguments, error)) {
        return false;
    }
    bool saved = friend_screen(session, error);

    if (saved && paste_mail() != NULL) {
        friend_set_down(session);
        friend_follow_paste();
    }
    terminal_close();
    if (saved) {
        cli_tell_path(arguments, status->path);
    }
    return saved;
}

static void say(Phrase words)
{
    if (words.text[0] != '\0') {
        fprintf(stderr, "%s\n", words.text);
    }
}

int friend_command_report(const Status *status)
{
    const PeerStatus *peer = &status->peer;

    if (status->failed) {
        return cli_fail(&status->error);
    }
    say(kept_words(status));
    say(friend_fork_words(peer));
    say(friend_stop_words(peer));
    if (status->news == NEWS_FORFEIT) {
        say(phrase("The engine forfeits: %.700s", status->error.text));
    }
    if (status->seen.phase == PHASE_OVER) {
        say(result_words(&status->seen));
    }
    say(friend_audit_words(peer));
    return peer->stage == PEER_CHEATED || friend_stop_words(peer).text[0] != '\0' ? EXIT_FAILURE
                                                                                  : EXIT_SUCCESS;
}
