#include "term/words/status_words.h"

#include "record/notation.h"
#include "session/tutorial.h"
#include "term/words/friend_words.h"
#include "term/words/link_words.h"
#include "term/words/review_words.h"
#include "term/words/words.h"

#include <string.h>

static Phrase player_words(const Players *players, Side side)
{
    const char *who = players->name[side];

    if (*who == '\0' && players->kind[side] != PLAYER_HUMAN) {
        who = player_kind_name(players->kind[side]);
    }
    return *who == '\0' ? phrase("%s", side_name(side))
                        : phrase("%s (%.48s)", side_name(side), who);
}

Phrase players_words(const Players *players)
{
    return phrase(_("%s v %s"), player_words(players, RED).text, player_words(players, BLUE).text);
}

Phrase title_words(const Status *status)
{
    const char *name = status->players.name[RED];

    return status->mode != MODE_DRAFT ? players_words(&status->players)
                                      : phrase("%s", *name != '\0' ? name : _("New formation"));
}

Phrase clock_words(const Status *status, Side side)
{
    enum { SECOND_MS = 1000, SIXTY = 60 };
    /* Rounded up, so that 0:00 means that the time has gone. */
    unsigned seconds = (unsigned)((status->remaining_ms[side] + (SECOND_MS - 1ULL)) / SECOND_MS);
    unsigned minutes = seconds / SIXTY;

    return minutes < SIXTY ? phrase("%s %u:%02u", side_name(side), minutes, seconds % SIXTY)
                           : phrase("%s %u:%02u:%02u", side_name(side), minutes / SIXTY,
                                    minutes % SIXTY, seconds % SIXTY);
}

static Phrase news_words(const Status *status)
{
    switch (status->news) {
    case NEWS_NONE:
        break;
    case NEWS_DRAW_DECLINED:
        return phrase(_("%s declines the draw."), side_name(status->news_side));
    case NEWS_FORFEIT:
        return phrase(_("%s forfeits: %.300s"), side_name(status->news_side), status->error.text);
    case NEWS_HINT:
        return phrase(_("Hint: %s. %s"), move_text(status->hint).text,
                      motive_words(status->hint_motive).text);
    case NEWS_TAKEN_BACK:
        return phrase("%s", _("Your last move is taken back."));
    case NEWS_NOTHING_TO_TAKE_BACK:
        return phrase("%s", _("There is nothing to undo."));
    case NEWS_NOT_YOUR_TURN:
        return phrase("%s", notice_words(NOTICE_NOT_YOUR_TURN));
    case NEWS_NOT_BEGUN:
        return phrase("%s", _("The game has not begun, so you can simply leave it."));
    case NEWS_OFFERED_ALREADY:
        return phrase("%s", _("A draw may be offered only once between moves."));
    case NEWS_STILL_PENDING:
        return phrase("%s", status->mode == MODE_FRIEND
                                ? _("Your attack is still waiting for its verdict.")
                                : _("Your last move is still waiting to be sent."));
    case NEWS_OFF_SCRIPT:
        return phrase(_("That is legal, but for now play %s."), move_text(status->hint).text);
    }
    return NO_WORDS;
}

Phrase status_words(const Status *status)
{
    Phrase waiting = status->mode == MODE_ECONET ? link_wait_words(status) : NO_WORDS;

    if (status->mode == MODE_FRIEND && status->news == NEWS_NONE) {
        waiting = friend_wait_words(&status->peer);
    }
    if (waiting.text[0] != '\0' && status->news != NEWS_STILL_PENDING) {
        return waiting;
    }
    if (status->player < SIDE_COUNT && status->offers_draw[status->player] &&
        status->news == NEWS_NONE) {
        return phrase("%s", _("You have offered a draw."));
    }
    return news_words(status);
}

Phrase thinking_words(const Status *status)
{
    return status->thinking == TASK_NONE ? NO_WORDS
           : status->thinking == TASK_HINT
               ? phrase("%s", _("Looking for a hint"))
               : phrase(_("%s is thinking"), side_name(status->thinker));
}

Phrase warning_words(const Status *status)
{
    /* The cause comes last, after a path that may fill the line. */
    const char *cause = strrchr(status->save_error.text, ':');

    if (status->mode == MODE_ECONET && status->econet.link > LINK_FINISHED) {
        return link_words(&status->econet);
    }
    if (status->storage == STORAGE_FAILED) {
        return phrase(status->mode == MODE_FRIEND
                          ? _("Cannot save: %.200s. Nothing is sent until it can.")
                          : _("Cannot save: %.200s. The game goes on."),
                      cause != NULL ? cause + 1 + (cause[1] == ' ') : status->save_error.text);
    }
    if (status->storage == STORAGE_NOWHERE) {
        return phrase("%s", _("Cannot save: HOME is not set. The game goes on."));
    }
    return NO_WORDS;
}

Phrase kept_words(const Status *status)
{
    const char *slash = strrchr(status->kept, '/');

    return status->kept[0] == '\0'
               ? NO_WORDS
               : phrase(_("The file was changed during the game. That version is kept beside it, "
                          "as %.300s"),
                        slash != NULL ? slash + 1 : status->kept);
}

static Phrase lesson_words(const Status *status)
{
    static const char *const lessons[TUTORIAL_LESSONS] = {
        N_("You are Red, and cannot see Blue's pieces. A tank may charge two squares, here over a "
           "bridge. Attack: click on b3 and then b5, or type b3 Enter b5 Enter."),
        N_("The stronger piece won, and the referee named neither. Now something has come to the "
           "other bridge. Your spy beats only the general. Dare it: e4 to e5."),
        N_("It was the general! But your tank fell: put the cursor on b5 to see what can have "
           "beaten "
           "it. Then fly your plane from d3 into Blue's HQ, where mines often wait."),
        N_("A plane beats a mine. But only an officer can capture an HQ, so make room for one: fly "
           "back to d6."),
        N_("Your major is an officer. Like most pieces, it steps one square at a time. March from "
           "c6 "
           "to c7."),
        N_("The way is clear. Step into the HQ."),
    };

    if (status->seen.phase != PHASE_OVER) {
        return phrase("%s", _(lessons[status->plies / 2]));
    }
    return status->seen.winner != RED
               ? NO_WORDS
               : phrase("%s",
                        _("You have won, and both armies are shown. A real game starts with 23 "
                          "pieces, which you arrange in secret. Press q and y for the menu, "
                          "and try the easy computer."));
}

Phrase note_words(const Status *status)
{
    Phrase note = status->mode == MODE_TUTORIAL  ? lesson_words(status)
                  : status->mode == MODE_ECONET  ? link_note_words(&status->econet)
                  : status->mode == MODE_FRIEND  ? friend_note_words(status)
                  : status->news == NEWS_FORFEIT ? news_words(status)
                                                 : NO_WORDS;

    phrase_add_paragraph(&note, kept_words(status));
    return note;
}
