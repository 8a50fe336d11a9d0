#include "term/screens/friend_screen.h"

#include "session/mail.h"
#include "term/device/terminal.h"
#include "term/screens/game_screen.h"
#include "term/screens/games_page.h"
#include "term/screens/settings_page.h"
#include "term/widgets/dialog.h"
#include "term/widgets/events.h"
#include "term/widgets/paste.h"
#include "term/words/friend_words.h"

#include <stdlib.h>
#include <string.h>

enum { ADDRESS_ROOM = 256 };

#define NO_CLOCK ((TimeControl){0})

static const char *title(void)
{
    return _("Play a friend");
}

bool friend_screen(Session *session, Error *error)
{
    const PeerStatus *peer = &session_status(session)->peer;

    events_serve(session);
    while (!peer->knows_rules && peer->connection != CONNECTION_NONE &&
           friend_stop_words(peer).text[0] == '\0' &&
           dialog_wait(title(), friend_wait_words(peer).text)) {
    }
    events_serve(NULL);
    if (peer->connection != CONNECTION_NONE &&
        (!peer->knows_rules || peer->refusal != REFUSAL_NONE)) {
        return session_leave(session, error);
    }
    return game_screen(session, error);
}

/* Plays and closes the session, which is NULL if it could not be opened. With no meeting, the game
 * is played by message. */
static void play(Session *session, const Meeting *meeting, const char *name, TimeControl clock,
                 Error *error)
{
    Seating seating = {.spec = {"human", "human"}, .clock = clock};

    if (session == NULL) {
        dialog_tell(title(), error->text);
        return;
    }
    const PeerStatus *peer = &session_status(session)->peer;

    seating.name[peer->side] = name;
    if ((meeting != NULL && !friend_go_live(session, meeting, error)) ||
        !friend_start(session, &seating, false, error) || !friend_screen(session, error)) {
        dialog_tell(title(), error->text);
    } else if (peer->refusal != REFUSAL_NONE) {
        dialog_tell(title(), friend_stop_words(peer).text);
    }
    session_close(session);
}

static void invite_live(bool relayed)
{
    /* Kept, so that a slip need not be typed again in full. */
    static char addresses[2][ADDRESS_ROOM] = {":4001", ""};
    char *address = addresses[relayed];
    Meeting meeting = {.listen = relayed ? NULL : address, .relay = relayed ? address : NULL};
    const char *question =
        relayed ? _("Type the relay's ADDRESS:PORT. The manual says how to start one.")
                : _("Type the ADDRESS:PORT to listen at, or only :PORT for every address of this "
                    "machine.");
    Error error;

    while (dialog_ask(title(), question, address, ADDRESS_ROOM)) {
        if (meeting_check(&meeting, &error)) {
            play(friend_open(NULL, true, preferences.rules, &error), &meeting, preferences.name,
                 preferences.clock, &error);
            return;
        }
        dialog_tell(title(), error.text);
    }
}

void friend_menu(void)
{
    enum { BY_MESSAGE, DIRECT, RELAYED, ACCEPT, NAME, CLOCK, CHOICE_COUNT };
    Error error;
    int choice = BY_MESSAGE;

    do {
        Phrase name_line = setting_line(SETTING_NAME);
        Phrase clock_line = setting_line(SETTING_CLOCK);
        const char *const choices[CHOICE_COUNT] = {
            _("Invite by message: paste each move into any chat or e-mail"),
            _("Invite to a live game: your friend connects to this machine"),
            _("Invite to a live game through a relay: for two homes"),
            _("Accept an invitation or a link"),
            name_line.text,
            clock_line.text};

        choice = dialog_choose(title(),
                               _("Neither machine knows the other's army until the game is over. "
                                 "To meet a BBC Micro, host or join a network game instead."),
                               choices, CHOICE_COUNT, BY_MESSAGE);
        if (choice >= NAME) {
            setting_change(choice == NAME ? SETTING_NAME : SETTING_CLOCK);
        }
    } while (choice >= NAME);

    if (choice == BY_MESSAGE) {
        play(friend_open(NULL, true, preferences.rules, &error), NULL, preferences.name, NO_CLOCK,
             &error);
    } else if (choice == ACCEPT) {
        while (dialog_wait(title(), _("Paste it now. You can do that on any screen of JMC."))) {
        }
    } else if (choice != DIALOG_CANCELLED) {
        invite_live(choice == RELAYED);
    }
}

void friend_menu_resume(const char *path)
{
    enum { LIVE, BY_MESSAGE, CHOICE_COUNT };
    const char *const choices[CHOICE_COUNT] = {_("Live, with the same link"), _("By message")};
    Error error;
    Session *session = friend_open(path, true, 0, &error);
    const PeerStatus *peer = session != NULL ? &session_status(session)->peer : NULL;
    int choice = peer != NULL && peer->link.text[0] != '\0' && !peer->delivered &&
                         peer->stage != PEER_CHEATED
                     ? dialog_choose(title(), _("How will you go on?"), choices, CHOICE_COUNT, LIVE)
                     : BY_MESSAGE;

    if (choice == DIALOG_CANCELLED) {
        session_close(session);
    } else {
        play(session, choice == LIVE ? &(Meeting){0} : NULL, NULL, NO_CLOCK, &error);
    }
}

static void accept_invitation(const char *text, bool is_own)
{
    const char *const choices[] = {_("Go back"), _("Accept it here, to play both sides")};
    Error error;

    if (is_own && dialog_choose(title(), arrival_words(ARRIVAL_OWN), choices, 2, 0) != 1) {
        return;
    }
    Session *session = friend_open(NULL, false, 0, &error);
    Arrival arrival = session != NULL ? friend_take(session, text, strlen(text)) : ARRIVAL_DUE;

    if (arrival == ARRIVAL_DUE) {
        play(session, NULL, preferences.name, NO_CLOCK, &error);
    } else {
        session_close(session);
        dialog_tell(_("Nothing has changed"), arrival_words(arrival));
    }
}

static void accept_link(const char *text, const char *address)
{
    enum { NEW_GAME, SAVED_GAME, CHOICE_COUNT };
    const char *const choices[CHOICE_COUNT] = {_("Connect, for a new game"),
                                               _("Connect, to go on with a saved game")};
    Meeting meeting = {.link = text};
    char path[PATH_MAX];
    Error error;

    if (*address == '\0') {
        dialog_tell(_("Nothing has changed"),
                    _("The link is damaged or cut short. Ask for it again."));
        return;
    }
    int choice =
        dialog_choose(title(), phrase(_("This is a link to a live game at %s."), address).text,
                      choices, CHOICE_COUNT, NEW_GAME);

    if (choice == NEW_GAME) {
        play(friend_open(NULL, false, 0, &error), &meeting, preferences.name, NO_CLOCK, &error);
    } else if (choice == SAVED_GAME && games_page(path)) {
        play(friend_open(path, false, 0, &error), &meeting, NULL, NO_CLOCK, &error);
    }
}

/* The game screen takes the message in, and so shows its move being made. */
static void open_game(const char *path)
{
    Error error;
    Session *session = friend_open(path, false, 0, &error);

    if (session == NULL ||
        !friend_start(session, &(Seating){.spec = {"human", "human"}}, false, &error)) {
        paste_clear();
        dialog_tell(title(), error.text);
    } else if (!game_screen(session, &error)) {
        dialog_tell(title(), error.text);
    }
    session_close(session);
}

bool friend_follow_paste(void)
{
    static Mail mail;
    bool found = paste_mail() != NULL;

    while (paste_mail() != NULL && !terminal_is_ending()) {
        bool is_too_long = strlen(paste_mail()) > MOST_MAIL_BYTES;

        mail_sort(paste_mail(), &mail);
        if (mail.kind == MAIL_FOR_GAME) {
            open_game(mail.path);
            continue;
        }
        char *text = strdup(paste_mail());

        paste_clear();
        if (text == NULL || mail.kind == MAIL_UNUSABLE) {
            dialog_tell(_("Nothing has changed"),
                        is_too_long ? too_long_words().text : arrival_words(mail.arrival));
        } else if (mail.kind == MAIL_LINK) {
            accept_link(text, mail.address);
        } else {
            accept_invitation(text, mail.kind == MAIL_OWN_INVITATION);
        }
        free(text);
    }
    return found;
}
