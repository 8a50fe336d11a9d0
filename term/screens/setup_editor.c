#include "term/screens/setup_editor.h"

#include "play/arrange.h"
#include "record/formation.h"

#include <string.h>

void setup_editor_init(SetupEditor *editor, Session *session, Side side)
{
    editor->session = session;
    editor->side = side;
    editor->changes = 0;
    editor->stock = STOCK_COUNT - 1;
    random_seed(&editor->rng, (uint32_t)session_seed(session, side));
}

static View own_view(const SetupEditor *editor)
{
    PlayerView view;

    session_view(editor->session, editor->side, 0, &view);
    return view.history.now;
}

void setup_editor_read(const SetupEditor *editor, PieceType *formation)
{
    View view = own_view(editor);

    formation_of(view.seen.board, editor->side, formation);
}

static void deploy(SetupEditor *editor, const PieceType *formation)
{
    Action action = {.kind = ACTION_ARRANGE, .side = editor->side};

    memcpy(action.formation, formation, sizeof action.formation);
    session_act(editor->session, action);
}

void setup_editor_replace(SetupEditor *editor, const PieceType *formation)
{
    PieceType former[ARMY_SIZE];

    setup_editor_read(editor, former);
    if (memcmp(former, formation, sizeof former) == 0) {
        return;
    }
    if (editor->changes == UNDO_DEPTH) {
        memmove(editor->earlier, editor->earlier + 1, sizeof editor->earlier - sizeof former);
        --editor->changes;
    }
    memcpy(editor->earlier[editor->changes++], former, sizeof former);
    deploy(editor, formation);
}

void setup_editor_arrange(SetupEditor *editor, Seat *seat, Intent intent)
{
    View view = own_view(editor);
    PieceType formation[ARMY_SIZE];

    seat->stock = editor->stock;
    arrange(seat, &editor->rng, view.seen.board, view.seen.rules, editor->side, intent);
    editor->stock = seat->stock;
    formation_of(view.seen.board, editor->side, formation);
    setup_editor_replace(editor, formation);
}

bool setup_editor_undo(SetupEditor *editor)
{
    if (editor->changes == 0) {
        return false;
    }
    deploy(editor, editor->earlier[--editor->changes]);
    return true;
}
