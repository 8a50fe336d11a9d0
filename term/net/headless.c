#include "term/net/headless.h"

#include "record/notation.h"
#include "term/device/interrupt.h"
#include "term/net/computer.h"
#include "term/net/words.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

/* What was last printed of each kind, so that only changes are. */
typedef struct {
    Phrase file;
    Phrase standing;
    Phrase stranger;
    Phrase audit;
} Said;

static void say(Phrase *said, Phrase words)
{
    if (words.text[0] != '\0' && strcmp(words.text, said->text) != 0) {
        puts(words.text);
        fflush(stdout);
    }
    *said = words;
}

static void tell_news(const NetGame *game, Said *said)
{
    Standing standing = game->party.standing;

    if (game->settled) {
        Phrase file = phrase("Record: %s%s", game->path, game->resumed ? " (resumed)" : "");

        text_make_safe(file.text);
        say(&said->file, file);
    }
    if (standing < STANDING_FINISHED) {
        say(&said->standing,
            standing == STANDING_FINE ? phrase("Connected.") : net_standing_words(game));
    }
    say(&said->stranger, net_stranger_words(game));
    if (game->record.now.truth.phase != PHASE_OVER) {
        say(&said->audit, net_audit_words(game));
    }
}

/* Nothing is sent until the file holds it, so no other machine can be ahead of the file. */
static bool save_and_send(NetGame *game, Error *error)
{
    if (game->party.changed && !record_save(&game->record, game->path, error)) {
        return false;
    }
    game->party.changed = false;
    session_send(&game->session);
    return true;
}

static bool play(NetGame *game, Computer *computer, const atomic_bool *stop, Error *error)
{
    Said said = {0};
    Phrase invitation = {""};

    /* Whoever reads the code may kill us next, and must find it in the file. */
    if (!save_and_send(game, error)) {
        return false;
    }
    say(&invitation, net_invitation_words(game));
    while (game->party.standing < STANDING_FINISHED && !atomic_load(stop)) {
        struct pollfd sources[] = {{game->session.aun.descriptor, POLLIN, 0},
                                   {computer != NULL ? computer->thinker.done[0] : -1, POLLIN, 0}};

        poll(sources, sizeof sources / sizeof *sources, session_timeout(&game->session));
        netgame_receive(game);
        if (!save_and_send(game, error) ||
            (computer != NULL && game->settled && !computer_work(computer, &game->party, error)) ||
            !save_and_send(game, error)) {
            return false;
        }
        tell_news(game, &said);
    }
    if (game->party.standing > STANDING_FINISHED) {
        return error_set(error, "%s", net_standing_words(game).text);
    }
    return game->record.now.truth.phase == PHASE_OVER ||
           error_set(error, "Interrupted before the end of the game.");
}

int net_report(const NetGame *game)
{
    const Position *end = &game->record.now.truth;
    Phrase audit = net_audit_words(game);

    printf("result %s %s\n", winner_word(end->winner), reason_word(end->reason));
    if (audit_of(&game->record) == AUDIT_FAILED) {
        fprintf(stderr, "%s\n", audit.text);
        return EXIT_FAILURE;
    }
    if (audit.text[0] != '\0') {
        puts(audit.text);
    }
    return EXIT_SUCCESS;
}

int net_headless(NetGame *game, const Arguments *arguments)
{
    const char *spec = game->request.player ? game->request.player : player_word(game->player);
    bool seated = game->role != ROLE_REFEREE && game->record.now.truth.phase != PHASE_OVER;
    const atomic_bool *stop = interrupt_catch();
    Computer computer;
    Error error;

    if (seated &&
        !computer_open(&computer, spec, cli_limits(arguments), cli_seed(arguments), &error)) {
        return cli_fail(&error);
    }

    bool finished =
        netgame_start(game, &error) && play(game, seated ? &computer : NULL, stop, &error);
    if (seated) {
        computer_close(&computer, &game->party);
    }
    return finished ? net_report(game) : cli_fail(&error);
}
