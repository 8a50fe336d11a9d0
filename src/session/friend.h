/* A game with no referee, by message or live. */
#ifndef JMC_SESSION_FRIEND_H
#define JMC_SESSION_FRIEND_H

#include "peer/live/meeting.h"
#include "session/local.h"

#include <stddef.h>

/* Locks and reads the file, but writes and sends nothing. With a NULL `path`, the game is a new one
 * in the library. A new game is Red's if it `invites`; otherwise its rules come from the friend. */
Session *friend_open(const char *path, bool invites, Rules rules, Error *error);

/* Takes in whatever is due in a text, for the next session_work to save. Unless it returns
 * ARRIVAL_DUE, nothing has changed. */
Arrival friend_take(Session *session, const char *text, size_t size);

/* Call it before friend_start. */
bool friend_go_live(Session *session, const Meeting *meeting, Error *error);

/* Seats this end's player, and saves the game. The friend's name in the seating is used only if the
 * friend gives none. In an `unattended` game, a failure to save is the end. */
bool friend_start(Session *session, const Seating *seating, bool unattended, Error *error);

/* The player has been shown the status's letter or link. */
void friend_mail_seen(Session *session);

/* Frees the file and the port for another session. After this, only the status may be read. */
void friend_set_down(Session *session);

#endif
