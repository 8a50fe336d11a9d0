/* What line mode adds for a game with no referee: messages out and in. */
#include "session/friend.h"
#include "session/mail.h"
#include "term/line/state.h"
#include "term/words/friend_words.h"

#include <string.h>

void line_friend_repeat(const LineGame *game)
{
    const PeerStatus *peer = &game->status->peer;

    if (peer->invites && peer->connection != CONNECTION_NONE) {
        printf("link %s\n", peer->link.text);
    }
    if (*peer->letter == '\0') {
        line_say(_("There is no message to send."));
    } else {
        printf("%s:\n%s", _("Send all of this to your friend"), peer->letter);
    }
}

void line_friend_tell(const LineGame *game)
{
    const PeerStatus *peer = &game->status->peer;

    if (peer->link_is_new) {
        printf("link %s\n", peer->link.text);
    } else if (peer->letter_is_new) {
        line_friend_repeat(game);
    } else {
        return;
    }
    friend_mail_seen(game->session);
}

bool line_friend_gather(LineGame *game, const char *line, size_t size)
{
    char *mail = game->mail;
    size_t had = game->mail_size;

    if (game->status->mode != MODE_FRIEND) {
        return false;
    }
    size_t room = sizeof game->mail - 1 - had;
    size_t taken = size < room ? size : room;

    memcpy(mail + had, line, taken);
    mail[had + taken] = '\0';
    if (had == 0 && !mail_is_in(mail)) {
        return false;
    }
    Arrival arrival = friend_take(game->session, mail, had + taken);
    bool is_blank = mail[had + strspn(mail + had, " \t\r\n")] == '\0';

    if ((arrival == ARRIVAL_NONE || arrival == ARRIVAL_DAMAGED) && !is_blank) {
        game->mail_size += taken;
    } else {
        game->mail_size = 0;
        line_say(arrival_words(arrival));
        session_work(game->session);
    }
    return true;
}
