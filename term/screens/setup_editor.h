/* One side's set-up in progress. Each side has its own, so that nothing which one player does can
 * change what the other is shown. */
#ifndef JMC_TERM_SCREENS_SETUP_EDITOR_H
#define JMC_TERM_SCREENS_SETUP_EDITOR_H

#include "core/setup.h"
#include "play/seat.h"
#include "session/session.h"

enum { UNDO_DEPTH = 256 };

typedef struct {
    Session *session;
    Side side;
    Random rng;
    uint8_t stock; /* the stock formation last shown */
    int changes;   /* how many can be undone */
    PieceType earlier[UNDO_DEPTH][ARMY_SIZE];
} SetupEditor;

void setup_editor_init(SetupEditor *editor, Session *session, Side side);

/* The side's formation as it stands. */
void setup_editor_read(const SetupEditor *editor, PieceType *formation);

/* These three save the change. */
void setup_editor_replace(SetupEditor *editor, const PieceType *formation);
void setup_editor_arrange(SetupEditor *editor, Seat *seat, Intent intent);
bool setup_editor_undo(SetupEditor *editor);

#endif
