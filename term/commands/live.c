#include "base/clock.h"
#include "record/notation.h"
#include "term/commands/commands.h"
#include "term/commands/friend_command.h"
#include "term/device/interrupt.h"
#include "term/words/friend_words.h"

#include <stdlib.h>
#include <string.h>

/* How long a finished game waits to hear that its last message arrived. The friend may have it, and
 * have gone. */
enum { LINGER_MS = 15000 };

static bool goes_on(const Status *status)
{
    return !status->failed && friend_stop_words(&status->peer).text[0] == '\0' &&
           (status->seen.phase != PHASE_OVER || status->owes_peer);
}

static void tell_connection(const PeerStatus *peer, Phrase *said)
{
    Phrase words = peer->connection == CONNECTION_UP ? phrase("Connected.")
                   : peer->has_met                   ? friend_wait_words(peer)
                   : peer->failure != 0
                       ? phrase("Cannot connect yet: %s. Still trying.", strerror(peer->failure))
                       : NO_WORDS;

    if (words.text[0] != '\0' && strcmp(words.text, said->text) != 0) {
        fprintf(stderr, "%s\n", words.text);
        *said = words;
    }
}

static bool play_unattended(Session *session, Error *error)
{
    const Status *status = session_status(session);
    const atomic_bool *stop = interrupt_catch();
    int64_t leave_at = INT64_MAX;
    Phrase said = NO_WORDS;

    if (status->peer.invites) {
        printf("link %s\n", status->peer.link.text);
        fflush(stdout);
    }
    while (goes_on(status) && clock_ms() < leave_at && !atomic_load(stop)) {
        if (status->peer.stage == PEER_AUDITED && leave_at == INT64_MAX) {
            leave_at = clock_ms() + LINGER_MS;
        }
        session_wait_until(session, leave_at);
        tell_connection(&status->peer, &said);
    }
    return !atomic_load(stop) || status->peer.stage == PEER_AUDITED ||
           error_set(error, "Interrupted before the end of the game.");
}

static Meeting read_meeting(const Arguments *arguments)
{
    Meeting meeting = {cli_text(arguments, "listen"), cli_text(arguments, "relay"),
                       cli_text(arguments, "link")};
    Error error;

    if ((meeting.listen != NULL) + (meeting.relay != NULL) + (meeting.link != NULL) > 1) {
        cli_usage_error(arguments->command, "give only one of --listen, --relay and --link");
    }
    if (!meeting_check(&meeting, &error)) {
        cli_usage_error(arguments->command, "%s", error.text);
    }
    return meeting;
}

static int run(const Arguments *arguments)
{
    Meeting meeting = read_meeting(arguments);
    TimeControl clock = cli_clock(arguments);
    bool unattended = friend_command_has_computer(arguments);
    Session *session = friend_command_open(arguments, meeting.link == NULL);
    Error error;

    if (session == NULL) {
        return EXIT_FAILURE;
    }
    const Status *status = session_status(session);

    if (meeting.listen == NULL && meeting.relay == NULL && meeting.link == NULL &&
        status->peer.link.text[0] == '\0') {
        session_close(session);
        cli_usage_error(arguments->command, "say where to meet, with --listen, --relay or --link");
    }
    bool played = (unattended || line_is_wanted(arguments) || terminal_check(&error)) &&
                  friend_go_live(session, &meeting, &error) &&
                  friend_command_start(arguments, session, clock, false, unattended, &error) &&
                  (unattended ? play_unattended(session, &error)
                              : friend_command_play(arguments, session, &error));
    int exit_status = played ? friend_command_report(status) : cli_fail(&error);

    if (played && status->seen.phase == PHASE_OVER && !status->failed) {
        printf("result %s %s\n", winner_word(status->seen.winner),
               reason_word(status->seen.reason));
    }
    session_close(session);
    return exit_status;
}

const Command command_live = {
    .name = "live",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "play a friend over TCP, with no referee",
    .details = "--listen or --relay gives a link to send, and your friend accepts it with --link.\n"
               "The same command resumes a game, as does FILE alone. Any game of jmc post can go\n"
               "on live, and back. With a computer in the seat there is no terminal: the\n"
               "inviter prints 'link LINK', and both exit once the game has been audited.",
    .options = {{"listen", "ADDRESS:PORT", "invite, and wait for the friend here", 0},
                {"relay", "ADDRESS:PORT", "invite, and meet at a Magic Wormhole transit relay", 0},
                {"link", "LINK", "accept an invitation", 0},
                OPTIONS_FRIEND,
                OPTION_CLOCK,
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
