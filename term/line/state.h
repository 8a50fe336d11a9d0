/* The state of a game in line mode, shared by its parts: the loop (line_game.c), what the
 * words do (orders.c) and what it can tell (describe.c). */
#ifndef JMC_TERM_LINE_STATE_H
#define JMC_TERM_LINE_STATE_H

#include "record/typed_line.h"
#include "session/session.h"
#include "term/screens/setup_editor.h"
#include "term/words/text.h"

typedef struct {
    Session *session;
    const Status *status;
    PlayerView view;
    bool has_notebook;
    Seat seat;
    SetupEditor editor;
    char mail[8192]; /* the lines of a message so far; a blank one gives it up */
    size_t mail_size;
    bool leaving;
    bool wants_rematch;
} LineGame;

/* Prints a line, unless it is empty. */
void line_say(const char *text);

/* orders.c */

void orders_obey(LineGame *game, const TypedLine *line);

/* friend.c */

/* Prints a message or a link that is new. */
void line_friend_tell(const LineGame *game);
void line_friend_repeat(const LineGame *game);
/* Returns true if the line was part of a friend's message, which it takes in once it is whole. */
bool line_friend_gather(LineGame *game, const char *line, size_t size);

/* describe.c */

void describe_board(const LineGame *game);
void describe_square(const LineGame *game, Square square);
void describe_notes(const LineGame *game);
void describe_moves(const LineGame *game);
void describe_clocks(const LineGame *game);
void describe_rules(const LineGame *game);
void describe_pieces(const LineGame *game);
/* The moves that have been made, from the one at `ply` on. */
void describe_history(const LineGame *game, uint16_t ply);

#endif
