#include "term/screens/formations_page.h"

#include "record/formation.h"
#include "session/draft.h"
#include "term/screens/formations.h"
#include "term/screens/game_screen.h"
#include "term/screens/shelf_page.h"
#include "term/widgets/columns.h"
#include "term/widgets/dialog.h"
#include "term/words/words.h"

enum { NEW_ROW, FIRST_STOCK_ROW, NAME_WIDTH = 40 };

static Phrase line_of(ShelfRow row)
{
    Phrase line = NO_WORDS;

    if (row.index == NEW_ROW) {
        return phrase("%s", _("New formation"));
    }
    column_add_left(&line,
                    row.item != NULL ? row.item->name : stock_name(row.index - FIRST_STOCK_ROW),
                    NAME_WIDTH);
    return phrase("%s%s", line.text,
                  row.item != NULL ? shelf_item_time(row.item, false).text : _("stock"));
}

static Phrase details_of(ShelfRow row)
{
    return phrase("%s", row.item != NULL ? _("In the set-up of any game, p loads it.")
                        : row.index == NEW_ROW
                            ? _("Arrange an army at leisure, and save it for your games.")
                            : stock_advice(row.index - FIRST_STOCK_ROW));
}

/* Returns whether the player finished it, and then `edited` holds the result. */
static bool edit(const char *name, const PieceType *start, uint64_t seed, PieceType *edited)
{
    Error error;
    Session *session = draft_open(name, start, seed, &error);
    bool finished = false;
    PlayerView view;

    if (session == NULL || !game_screen(session, &error)) {
        dialog_tell(_("Formations"), error.text);
    } else {
        finished = session_status(session)->ready[RED];
        session_view(session, RED, 0, &view);
        formation_of(view.history.now.seen.board, RED, edited);
    }
    session_close(session);
    return finished;
}

static void open_row(int index, const char *name, uint64_t seed)
{
    PieceType formation[ARMY_SIZE];
    const PieceType *start = *name != '\0'      ? formation
                             : index == NEW_ROW ? NULL
                                                : stock_formations[index - FIRST_STOCK_ROW];
    char path[PATH_MAX];
    Phrase report;
    Error error;

    if (*name != '\0' && !(library_path(SHELF_FORMATIONS, name, path, &error) &&
                           formation_load(formation, path, 0, &error))) {
        dialog_tell(_("Formations"), error.text);
        return;
    }
    /* Work that could not be saved goes back to the editor. */
    while (edit(name, start, seed, formation) && !formations_save(formation, name, &report)) {
        start = formation;
    }
}

void formations_page(uint64_t seed)
{
    ShelfPage page = {.shelf = SHELF_FORMATIONS,
                      .title = _("Formations"),
                      .own_rows = FIRST_STOCK_ROW + STOCK_COUNT,
                      .line = line_of,
                      .details = details_of};
    int index = 0;
    ShelfItem item;

    while (shelf_page(&page, &index, &item)) {
        open_row(index, item.name, seed++);
    }
}
