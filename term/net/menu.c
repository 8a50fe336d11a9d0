#include "term/net/menu.h"

#include "term/net/screen.h"
#include "term/net/words.h"
#include "term/widgets/dialog.h"

enum { ADDRESS_ROOM = 256 };

static void run(const NetRequest *request)
{
    const char *title = _("Network game");
    Error error;
    NetGame *game = netgame_load(request, &error);

    if (game == NULL) {
        dialog_tell(title, error.text);
        return;
    }
    if (netgame_is_history(game)) {
        dialog_tell(title,
                    phrase("%s\n%s", _("This game is over."), net_audit_words(game).text).text);
    } else if (game->player != PLAYER_HUMAN) {
        dialog_tell(title, _("The computer plays at this end. Resume with jmc host or jmc join."));
    } else if (!netgame_start(game, &error)) {
        dialog_tell(title, error.text);
    } else {
        net_screen(game);
        if (!game->settled && game->party.standing > STANDING_FINISHED &&
            game->party.standing != STANDING_WRONG_CODE) {
            dialog_tell(title, net_standing_words(game).text);
        }
    }
    netgame_close(game);
}

void net_menu_host(Rules rules)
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
        run(&(NetRequest){.role = seat == 0 ? ROLE_HOST : ROLE_REFEREE,
                          .bind = bind[0] != '\0' ? bind : NULL,
                          .rules = rules,
                          .must_be_new = true});
    }
}

void net_menu_join(void)
{
    /* Kept, so that a slip need not be typed again in full. */
    static char host[ADDRESS_ROOM];

    if (dialog_ask(_("Join a game"), _("Type the address on the host's screen:"), host,
                   sizeof host) &&
        host[0] != '\0') {
        run(&(NetRequest){.role = ROLE_GUEST, .host = host});
    }
}

void net_menu_resume(const char *path)
{
    run(&(NetRequest){.role = ROLE_NONE, .path = path});
}
