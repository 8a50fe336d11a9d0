#include "term/screens/games_page.h"

#include "record/library.h"
#include "session/summary.h"
#include "term/widgets/dialog.h"
#include "term/widgets/paint.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

#include <stdlib.h>

static Phrase progress_of(const Summary *game)
{
    if (game->awaited != VIEWER_PUBLIC) {
        return phrase("%s", game->seen.phase == PHASE_OVER    ? _("not audited")
                            : game->awaited == game->own_side ? _("your turn")
                                                              : _("their turn"));
    }
    switch (game->seen.phase) {
    case PHASE_SETUP:
        return phrase("%s", _("setting up"));
    case PHASE_PLAY:
        return phrase(_("move %d"), game->plies + 1);
    default:
        return game->seen.winner == DRAW ? phrase("%s", _("drawn"))
                                         : phrase(_("%s won"), side_name(game->seen.winner));
    }
}

static void add_column(Phrase *line, const char *text, int width)
{
    int padding = width - text_width(text);

    phrase_add(line, "%s%*s", text, padding > 1 ? padding : 1, "");
}

static Phrase describe(const ShelfItem *item)
{
    enum { NAME_WIDTH = 10, DATE_WIDTH = 18, PROGRESS_WIDTH = 12 };
    Summary game;
    char path[PATH_MAX];
    char date[32] = "";
    struct tm when;
    Phrase line = {""};
    Error error;

    if (localtime_r(&item->changed.tv_sec, &when) != NULL) {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &when);
    }
    add_column(&line, item->name, NAME_WIDTH);
    add_column(&line, date, DATE_WIDTH);
    if (library_path(SHELF_GAMES, item->name, path, &error) && summary_load(&game, path, &error)) {
        add_column(&line, progress_of(&game).text, PROGRESS_WIDTH);
        phrase_add(&line, "%s", players_words(&game.players).text);
    } else {
        phrase_add(&line, "%s", _("cannot be read"));
    }
    return line;
}

static int choose(const ShelfItem *items, int count)
{
    Phrase *lines = calloc((size_t)count, sizeof *lines);
    const char **texts = calloc((size_t)count, sizeof *texts);
    int chosen = DIALOG_CANCELLED;

    if (lines != NULL && texts != NULL) {
        for (int i = 0; i < count; ++i) {
            lines[i] = describe(&items[i]);
            texts[i] = lines[i].text;
        }
        chosen = dialog_choose(_("Saved games"), "", texts, count, 0);
    }
    free(lines);
    free(texts);
    return chosen;
}

bool games_page(char *path)
{
    int count = 0;
    ShelfItem *items = library_list(SHELF_GAMES, &count);
    int chosen = count > 0 ? choose(items, count) : DIALOG_CANCELLED;
    Error error;
    bool found =
        chosen != DIALOG_CANCELLED && library_path(SHELF_GAMES, items[chosen].name, path, &error);

    if (count == 0) {
        dialog_tell(_("Saved games"),
                    _("There are none yet. Every game is saved as it is played."));
    }
    free(items);
    return found;
}
