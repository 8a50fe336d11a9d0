#include "term/line/line_game.h"

#include "base/clock.h"
#include "term/device/interrupt.h"
#include "term/line/input.h"
#include "term/line/state.h"
#include "term/preferences.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long a script's leaving waits for a computer's reply, or for the other end to hear. */
enum { GRACE_MS = 2000 };

/* What has been said already, so that only news is told. */
typedef struct {
    uint16_t plies;
    Phase phase;
    Phrase status, warning, note, prompt;
} Told;

typedef struct {
    LineInput input;
    bool is_script; /* its lines were written ahead, so each waits for its moment */
    const atomic_bool *stop;
    int64_t patient_until_ms;
} Typist;

bool line_is_wanted(const Arguments *arguments)
{
    const char *terminal = getenv("TERM");

    return cli_text(arguments, "line") != NULL || (terminal && strcmp(terminal, "dumb") == 0);
}

void line_say(const char *text)
{
    if (*text != '\0') {
        puts(text);
    }
}

static void say_if_new(Phrase *told, Phrase words)
{
    if (strcmp(told->text, words.text) != 0) {
        line_say(words.text);
    }
    *told = words;
}

static bool is_players_turn(const Status *status)
{
    return status->player < SIDE_COUNT && !status->busy &&
           (status->seen.phase == PHASE_SETUP ? !status->ready[status->player]
                                              : status->awaited == status->player);
}

static Phrase prompt_words(const Status *status)
{
    if (status->seen.phase == PHASE_OVER) {
        return result_words(&status->seen);
    }
    if (!is_players_turn(status)) {
        return NO_WORDS;
    }
    if (status->seen.phase == PHASE_SETUP) {
        return phrase("%s", _("Arrange your army with board, swap, next and random. Then type "
                              "ready."));
    }
    if (status->offers_draw[OPPONENT(status->player)]) {
        return phrase(_("%s offers a draw. Type draw or decline."),
                      side_name(OPPONENT(status->player)));
    }
    return phrase(_("Your move, %s."), status->has_clocks ? clock_words(status, status->player).text
                                                          : side_name(status->player));
}

static void narrate(LineGame *game, Told *told)
{
    const Status *status = game->status;
    bool has_moved_on = told->plies != status->plies || told->phase != status->seen.phase;

    /* The last moves are told as the player saw them, before the armies are shown. */
    session_view(game->session, status->player, status->plies, &game->view);
    describe_history(game, told->plies);
    if (status->seen.phase == PHASE_OVER) {
        session_view(game->session, VIEWER_ALL, status->plies, &game->view);
    }
    say_if_new(&told->note, note_words(status));
    say_if_new(&told->warning, warning_words(status));
    say_if_new(&told->status, status_words(status));

    /* A clock that ticks is no reason to ask again. */
    Phrase prompt = prompt_words(status);
    if (has_moved_on || told->prompt.text[0] == '\0' || status->offers_draw[RED] ||
        status->offers_draw[BLUE] || prompt.text[0] == '\0') {
        told->prompt = has_moved_on ? NO_WORDS : told->prompt;
        say_if_new(&told->prompt, prompt);
    }
    line_friend_tell(game);
    told->plies = status->plies;
    told->phase = status->seen.phase;
    fflush(stdout);
}

/* `line` is NULL for the end of the input. */
static bool must_wait(const Typist *typist, const Status *status, const TypedLine *line)
{
    bool is_spectator = status->player >= SIDE_COUNT;
    bool leaves = line == NULL || strcmp(line->words[0], "quit") == 0 ||
                  strcmp(line->words[0], "resign") == 0;

    if (!typist->is_script || status->seen.phase == PHASE_OVER || is_spectator) {
        return typist->is_script && is_spectator && line == NULL && status->thinking != TASK_NONE;
    }
    if (status->thinking != TASK_NONE) {
        return !leaves || clock_ms() < typist->patient_until_ms;
    }
    /* By message, the friend's move can only come from a later line. */
    return !leaves && line->is_move && !is_players_turn(status) &&
           (status->mode != MODE_FRIEND || status->peer.connection != CONNECTION_NONE);
}

/* Returns false if there is nothing that can be done yet. */
static bool take_line(LineGame *game, Typist *typist, Told *told)
{
    size_t size = line_input_peek(&typist->input);
    TypedLine line;
    Error error;

    if (size == 0) {
        game->leaving = typist->input.ended && !must_wait(typist, game->status, NULL);
        return game->leaving;
    }
    if (line_friend_gather(game, typist->input.bytes, size)) {
        line_input_drop(&typist->input);
        return true;
    }
    if (!typed_line_read(&line, typist->input.bytes, size, &error)) {
        line_say(error.text);
    } else if (must_wait(typist, game->status, &line)) {
        return false;
    } else {
        News news = game->status->news;

        orders_obey(game, &line);
        /* The same refusal twice is still an answer. */
        if (news == game->status->news && strcmp(line.words[0], "undo") == 0) {
            told->status = NO_WORDS;
        }
    }
    line_input_drop(&typist->input);
    typist->patient_until_ms = clock_ms() + GRACE_MS;
    return true;
}

static void wait_for_anything(Session *session, Typist *typist)
{
    Wake wake = session_wake(session);
    bool reads = !typist->input.ended && line_input_peek(&typist->input) == 0;
    nfds_t keyboard = wake.count;

    if (reads) {
        wake_on(&wake, STDIN_FILENO, POLLIN);
    } else if (clock_ms() < typist->patient_until_ms) {
        wake_within(&wake, typist->patient_until_ms - clock_ms());
    }
    if (poll(wake.watched, wake.count, wake.milliseconds) > 0 && reads &&
        wake.watched[keyboard].revents != 0) {
        line_input_fill(&typist->input);
    }
    session_work(session);
}

static void sit_down(LineGame *game, Told *told)
{
    const Status *status = game->status;

    session_work(game->session);
    seat_init(&game->seat);
    game->leaving = game->wants_rematch = false;
    *told = (Told){.plies = status->plies < 2 ? 0 : status->plies - 2, .phase = status->seen.phase};
    line_friend_tell(game);
    line_say(players_words(&status->players).text);
    if (status->player < SIDE_COUNT) {
        setup_editor_init(&game->editor, game->session, status->player);
        line_say(phrase(_("You are %s. Type help for the words that you can use."),
                        side_name(status->player))
                     .text);
    }
}

static void play(LineGame *game, Typist *typist)
{
    const Status *status = game->status;
    Told told;

    sit_down(game, &told);
    typist->patient_until_ms = clock_ms() + GRACE_MS;
    for (narrate(game, &told); !game->leaving && !status->failed && !atomic_load(typist->stop);
         narrate(game, &told)) {
        if (!take_line(game, typist, &told)) {
            wait_for_anything(game->session, typist);
        }
    }
}

static void see_out(Session *session, const Typist *typist)
{
    int64_t until_ms = clock_ms() + GRACE_MS;

    while (session_status(session)->owes_peer && clock_ms() < until_ms &&
           !atomic_load(typist->stop)) {
        session_wait_until(session, until_ms);
    }
}

bool line_game(Session *session, const Arguments *arguments, Error *error)
{
    static LineGame game;
    static Typist typist;

    if (!preferences_load(error)) {
        return false;
    }
    session_name_player(session, preferences.name);
    game = (LineGame){.session = session,
                      .status = session_status(session),
                      .has_notebook =
                          preferences.notebook && cli_text(arguments, "no-notebook") == NULL};
    typist.is_script = !isatty(STDIN_FILENO);
    typist.stop = interrupt_catch();
    text_start(preferences.ascii || cli_text(arguments, "ascii") != NULL ||
               strcmp(nl_langinfo(CODESET), "UTF-8") != 0);
    for (play(&game, &typist); game.wants_rematch; play(&game, &typist)) {
        if (!session_rematch(session, error)) {
            return false;
        }
    }
    see_out(session, &typist);
    if (game.status->failed) {
        *error = game.status->error;
        return false;
    }
    return session_leave(session, error);
}
