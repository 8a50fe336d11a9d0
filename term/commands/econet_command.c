#include "term/commands/econet_command.h"

#include "net/udp/address.h"
#include "player/player.h"
#include "record/notation.h"
#include "term/device/interrupt.h"
#include "term/device/terminal.h"
#include "term/screens/econet_screen.h"
#include "term/screens/friend_screen.h"
#include "term/words/link_words.h"
#include "term/words/status_words.h"

#include <stdlib.h>
#include <string.h>

static void check_address(const Arguments *arguments, const char *text)
{
    if (text != NULL && !address_is_well_formed(text)) {
        cli_usage_error(arguments->command, "'%s' is not ADDRESS or ADDRESS:PORT", text);
    }
}

void check_seat_usage(const Arguments *arguments, const char *path)
{
    const char *player = cli_text(arguments, "player");

    if (player != NULL && strcmp(player, "human") != 0 && !is_computer(player)) {
        cli_usage_error(
            arguments->command,
            "a player is human, random, easy, bbc, normal, hard or cmd:PROGRAM, not '%s'", player);
    }
    if (path != NULL && (strcmp(path, "-") == 0 || *path == '\0')) {
        cli_usage_error(arguments->command, "FILE must be a file that the game can be saved in");
    }
}

static void check_usage(const Arguments *arguments, const EconetRequest *request)
{
    const Command *command = arguments->command;
    const char *player = request->player;

    check_address(arguments, request->host);
    check_address(arguments, request->bind);
    if (request->host != NULL && !address_is_complete(request->host)) {
        cli_usage_error(command, "'%s' does not say where the host is", request->host);
    }
    if (request->code != NULL && strlen(request->code) >= CODE_TEXT_SIZE) {
        cli_usage_error(command, "--code takes at most %d bytes", CODE_TEXT_SIZE - 1);
    }
    if (player != NULL && request->role == ROLE_REFEREE) {
        cli_usage_error(command, "a referee has no seat for --player");
    }
    check_seat_usage(arguments, request->path);
}

/* The exit status, with the last words of a game that has stopped for whatever reason. */
static int report(const Status *status)
{
    Phrase audit = audit_words(&status->econet);

    if (status->econet.link > LINK_FINISHED) {
        fprintf(stderr, "%s\n", link_report_words(&status->econet).text);
        return EXIT_FAILURE;
    }
    if (status->seen.phase != PHASE_OVER) {
        return EXIT_SUCCESS;
    }
    printf("result %s %s\n", winner_word(status->seen.winner), reason_word(status->seen.reason));
    if (audit.text[0] != '\0') {
        fprintf(status->econet.audit == AUDIT_FAILED ? stderr : stdout, "%s\n", audit.text);
    }
    return status->econet.audit == AUDIT_FAILED ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Prints words that differ from the last of their kind. */
static void say(FILE *out, Phrase *said, Phrase words)
{
    if (words.text[0] != '\0' && strcmp(words.text, said->text) != 0) {
        fprintf(out, "%s\n", words.text);
        fflush(out);
    }
    *said = words;
}

static Phrase file_words(const Status *status, const char *remark)
{
    Phrase words = phrase("Record: %s%s", status->path, remark);

    text_make_safe(words.text);
    return status->econet.seated ? words : NO_WORDS;
}

static void tell_news(const Status *status)
{
    static struct {
        Phrase file, link, remedy, stranger, audit, adopted, kept, forfeit;
    } said;
    const EconetStatus *econet = &status->econet;

    say(stdout, &said.file, file_words(status, status->resumed ? " (resumed)" : ""));
    if (econet->link < LINK_FINISHED) {
        say(stdout, &said.link,
            econet->link == LINK_FINE ? phrase("Connected.") : link_words(econet));
        say(stderr, &said.remedy, link_remedy_words(econet));
    }
    say(stdout, &said.stranger, stranger_words(econet));
    if (status->seen.phase != PHASE_OVER) {
        say(stdout, &said.audit, audit_words(econet));
    }
    say(stderr, &said.adopted, adopted_words(econet));
    say(stderr, &said.kept, kept_words(status));
    if (status->news == NEWS_FORFEIT) {
        say(stderr, &said.forfeit, phrase("The engine forfeits: %.700s", status->error.text));
    }
}

static int play_unattended(Session *session)
{
    const Status *status = session_status(session);
    const atomic_bool *stop = interrupt_catch();
    Phrase invitation = NO_WORDS;
    Error error;

    if (!econet_start(session, false, &error)) {
        return cli_fail(&error);
    }
    /* Whoever reads the code may kill us next, and must find it in the file. */
    if (!status->failed) {
        say(stdout, &invitation, invitation_words(&status->econet));
    }
    while (!status->failed && status->econet.link < LINK_FINISHED && !atomic_load(stop)) {
        session_wait(session);
        tell_news(status);
    }
    if (status->failed) {
        return cli_fail(&status->error);
    }
    if (status->econet.link <= LINK_FINISHED && status->seen.phase != PHASE_OVER) {
        error_set(&error, "Interrupted before the end of the game.");
        return cli_fail(&error);
    }
    return report(status);
}

static int play_on_terminal(Session *session, const Arguments *arguments)
{
    const Status *status = session_status(session);
    Phrase said = NO_WORDS;
    Error error;

    if (!terminal_open(arguments, &error)) {
        return cli_fail(&error);
    }
    bool played = econet_screen(session, &error);

    friend_follow_paste();
    terminal_close();
    say(stderr, &said, kept_words(status));
    if (played && status->econet.link <= LINK_FINISHED && status->seen.phase != PHASE_OVER) {
        say(stdout, &said, file_words(status, ""));
    }
    return played ? report(status) : cli_fail(&error);
}

int econet_command(const Arguments *arguments, EconetRequest request)
{
    Error error;

    request.bind = cli_text(arguments, "bind");
    request.code = cli_text(arguments, "code");
    request.player = cli_text(arguments, "player");
    check_usage(arguments, &request);
    request.limits = cli_limits(arguments);
    request.seed = cli_seed(arguments);

    Session *session = econet_open(&request, &error);
    if (session == NULL) {
        return cli_fail(&error);
    }
    const Status *status = session_status(session);

    /* The same rules may be given again, so that the command that began a game also resumes it. */
    if (status->resumed && cli_text(arguments, "rules") != NULL &&
        request.rules != status->seen.rules) {
        session_close(session);
        cli_usage_error(arguments->command, "the rules of a game under way cannot be changed");
    }
    int exit_status = econet_is_history(session)   ? report(status)
                      : econet_has_person(session) ? play_on_terminal(session, arguments)
                                                   : play_unattended(session);
    session_close(session);
    return exit_status;
}
