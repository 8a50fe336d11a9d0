#include "term/screens/setup_editor.h"

#include "play/arrange.h"
#include "player/player.h"
#include "record/formation.h"

#include <string.h>

void setup_editor_init(SetupEditor *editor, Table *table, Side side)
{
    editor->table = table;
    editor->side = side;
    editor->changes = 0;
    random_seed(&editor->rng, (uint32_t)player_seed(table->seed, side));
}

static View own_view(const SetupEditor *editor)
{
    View view;

    record_view_at(editor->table->record, 0, editor->side, &view);
    return view;
}

void setup_editor_read(const SetupEditor *editor, PieceType *formation)
{
    View view = own_view(editor);

    formation_of(view.seen.board, editor->side, formation);
}

static void deploy(SetupEditor *editor, const PieceType *formation)
{
    record_deploy(editor->table->record, editor->side, formation, false);
    table_save(editor->table);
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

    arrange(seat, &editor->rng, view.seen.board, view.seen.rules, editor->side, intent);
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
