/* What the game screen adds for a game with no referee: messages out and in, and the bell. */
#include "base/file.h"
#include "session/friend.h"
#include "session/mail.h"
#include "term/device/terminal.h"
#include "term/screens/copy_page.h"
#include "term/screens/game_state.h"
#include "term/widgets/dialog.h"
#include "term/widgets/paste.h"
#include "term/words/friend_words.h"

#include <stdlib.h>
#include <string.h>

static void show_letter(GameScreen *screen)
{
    /* A live game goes on meanwhile, and replaces the status's. */
    char *letter = strdup(screen->status->peer.letter);

    friend_mail_seen(screen->session);
    if (letter == NULL || *letter == '\0') {
        screen->remark = phrase("%s", _("There is no message to send."));
    } else {
        copy_page(
            _("Send all of this to your friend"), letter,
            _("It is on the clipboard. If your terminal forbids that, select it to copy it."));
    }
    free(letter);
}

static void show_link(const GameScreen *screen)
{
    LinkText link = screen->status->peer.link;

    copy_page(_("Send this link to your friend, and to nobody else"), link.text,
              _("It is on the clipboard. If your terminal forbids that, select it to copy it."));
}

void game_friend_show_mail(GameScreen *screen)
{
    const PeerStatus *peer = &screen->status->peer;
    const char *const choices[] = {_("The link"), _("A message, to go on with no connection")};
    int choice = peer->connection == CONNECTION_NONE || !peer->invites
                     ? 1
                     : dialog_choose(_("Play a friend"), _("What will you send?"), choices, 2, 0);

    if (choice == 0) {
        show_link(screen);
    } else if (choice == 1) {
        show_letter(screen);
    }
}

bool game_friend_attend(GameScreen *screen)
{
    const Status *status = screen->status;
    bool has_turn = status->seen.phase == PHASE_PLAY && status->awaited == status->player;

    if (status->mode != MODE_FRIEND || screen->moving) {
        return false;
    }
    if (has_turn && !screen->has_rung) {
        terminal_bell();
    }
    screen->has_rung = has_turn;
    if (status->peer.link_is_new) {
        friend_mail_seen(screen->session);
        show_link(screen);
    } else if (status->peer.letter_is_new) {
        show_letter(screen);
    } else {
        return false;
    }
    return true;
}

void game_friend_take_mail(GameScreen *screen)
{
    static Mail mail;
    const char *text = paste_mail();
    size_t size = strlen(text);
    Arrival arrival = screen->status->mode == MODE_FRIEND && size <= MOST_MAIL_BYTES
                          ? friend_take(screen->session, text, size)
                          : ARRIVAL_NONE;

    if (arrival == ARRIVAL_DUE) {
        paste_clear();
        screen->remark = NO_WORDS;
        screen->has_rung = false;
        session_work(screen->session);
        return;
    }
    mail_sort(text, &mail);
    if (mail.kind == MAIL_FOR_GAME
            ? !file_would_replace(mail.path, screen->status->path)
            : mail.kind != MAIL_UNUSABLE &&
                  !(mail.kind == MAIL_OWN_INVITATION && arrival == ARRIVAL_OWN)) {
        screen->leaving = true;
        return;
    }
    paste_clear();
    dialog_tell(_("Nothing has changed"),
                size > MOST_MAIL_BYTES
                    ? too_long_words().text
                    : arrival_words(arrival > mail.arrival ? arrival : mail.arrival));
}
