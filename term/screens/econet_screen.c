#include "term/screens/econet_screen.h"

#include "term/device/terminal.h"
#include "term/screens/game_screen.h"
#include "term/widgets/dialog.h"
#include "term/widgets/events.h"
#include "term/words/link_words.h"

enum { ADDRESS_ROOM = 256 };

/* Returns false if the host refuses, or the player gives up. */
static bool find_seat(Session *session)
{
    const EconetStatus *econet = &session_status(session)->econet;
    const char *title = _("Join a game");

    while (!econet->seated) {
        char code[CODE_TEXT_SIZE] = "";
        Phrase words = link_report_words(econet);

        if (econet->link == LINK_WRONG_CODE) {
            phrase_add(&words, "\n%s", _("Type the code on the host's screen:"));
            if (!dialog_ask(title, words.text, code, sizeof code)) {
                return false;
            }
            econet_try_code(session, code);
        } else if (econet->link > LINK_FINISHED || !dialog_wait(title, words.text)) {
            return false;
        }
    }
    return true;
}

bool econet_screen(Session *session, Error *error)
{
    if (!econet_start(session, true, error)) {
        return false;
    }
    events_serve(session);

    bool seated = find_seat(session);
    events_serve(NULL);

    bool saved = !seated || game_screen(session, error);
    if (seated && !terminal_is_ending()) {
        econet_set_aside(session);
    }
    return saved;
}

void econet_menu_play(const EconetRequest *request)
{
    const char *title = _("Network game");
    Error error;
    Session *session = econet_open(request, &error);

    if (session == NULL) {
        dialog_tell(title, error.text);
        return;
    }
    const EconetStatus *econet = &session_status(session)->econet;

    if (econet_is_history(session)) {
        dialog_tell(title,
                    phrase("%s\n%s", _("This game is over."), audit_words(econet).text).text);
    } else if (!econet_has_person(session) && econet->role != ROLE_REFEREE) {
        dialog_tell(title, _("The computer plays at this end. Resume with jmc host or jmc join."));
    } else if (!econet_screen(session, &error)) {
        dialog_tell(title, error.text);
    } else if (!econet->seated && econet->link > LINK_FINISHED && econet->link != LINK_WRONG_CODE) {
        dialog_tell(title, link_report_words(econet).text);
    }
    session_close(session);
}

void econet_menu_host(EconetRequest request)
{
    const char *title = _("Host a game");
    const char *const seats[] = {_("Play Red against a guest"), _("Referee two guests")};
    char bind[ADDRESS_ROOM] = "";
    int seat = dialog_choose(title, "", seats, sizeof seats / sizeof *seats, 0);

    if (seat != DIALOG_CANCELLED &&
        dialog_ask(title,
                   _("Press Return to listen on every address of this machine, "
                     "or type one as ADDRESS or ADDRESS:PORT."),
                   bind, sizeof bind)) {
        request.role = seat == 0 ? ROLE_HOST : ROLE_REFEREE;
        request.bind = bind[0] != '\0' ? bind : NULL;
        request.must_be_new = true;
        econet_menu_play(&request);
    }
}

void econet_menu_join(EconetRequest request)
{
    /* Kept, so that a slip need not be typed again in full. */
    static char host[ADDRESS_ROOM];

    if (dialog_ask(_("Join a game"), _("Type the address on the host's screen:"), host,
                   sizeof host) &&
        host[0] != '\0') {
        request.role = ROLE_GUEST;
        request.host = host;
        econet_menu_play(&request);
    }
}
