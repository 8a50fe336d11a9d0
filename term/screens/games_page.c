#include "term/screens/games_page.h"

#include "session/summary.h"
#include "term/screens/shelf_page.h"
#include "term/widgets/columns.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

enum { NAME_WIDTH = 14, DATE_WIDTH = 12, PLAYERS_WIDTH = 25, PLAYER_WIDTH = 10 };

static bool load(const ShelfItem *item, Summary *game, Error *error)
{
    char path[PATH_MAX];

    return library_path(SHELF_GAMES, item->name, path, error) && summary_load(game, path, error);
}

static Phrase who(const Players *players, Side side)
{
    return column_fit(*players->name[side] != '\0'          ? players->name[side]
                      : players->kind[side] != PLAYER_HUMAN ? player_kind_name(players->kind[side])
                                                            : side_name(side),
                      PLAYER_WIDTH);
}

static bool is_lone_person(const Players *players, Side side)
{
    return players->kind[side] == PLAYER_HUMAN && players->kind[OPPONENT(side)] != PLAYER_HUMAN;
}

static Phrase progress_of(const Summary *game)
{
    const Position *seen = &game->seen;

    if (game->awaited != VIEWER_PUBLIC) {
        return phrase("%s", seen->phase == PHASE_OVER         ? _("not audited")
                            : game->awaited == game->own_side ? _("your turn")
                                                              : _("their turn"));
    }
    switch (seen->phase) {
    case PHASE_SETUP:
        return phrase("%s", _("setting up"));
    case PHASE_PLAY:
        return is_lone_person(&game->players, seen->turn)
                   ? phrase("%s", _("your turn"))
                   : phrase(_("%s to move"), who(&game->players, seen->turn).text);
    default:
        return seen->winner == DRAW ? phrase("%s", _("drawn"))
                                    : phrase(_("%s won"), who(&game->players, seen->winner).text);
    }
}

static Phrase line_of(ShelfRow row)
{
    Phrase line = NO_WORDS;
    Summary game;
    Error error;

    column_add_left(&line, row.item->name, NAME_WIDTH);
    column_add_left(&line, shelf_item_time(row.item, false).text, DATE_WIDTH);
    if (!load(row.item, &game, &error)) {
        return phrase("%s%s", line.text, _("cannot be read"));
    }
    Phrase players =
        phrase(_("%s v %s"), who(&game.players, RED).text, who(&game.players, BLUE).text);

    column_add_left(&line, players.text, PLAYERS_WIDTH);
    return phrase("%s%s", line.text, progress_of(&game).text);
}

static Phrase details_of(ShelfRow row)
{
    Phrase saved = shelf_item_time(row.item, true);
    Summary game;
    Error error;

    if (!load(row.item, &game, &error)) {
        return phrase("%.700s", error.text);
    }
    Phrase details = phrase("%s: %s", row.item->name, players_words(&game.players).text);
    const Position *seen = &game.seen;

    if (seen->phase == PHASE_OVER) {
        phrase_add_paragraph(&details, result_words(seen));
    } else if (seen->phase == PHASE_PLAY) {
        phrase_add_paragraph(
            &details, phrase(_("Move %d, %s to play."), game.plies + 1, side_name(seen->turn)));
    }
    phrase_add_paragraph(
        &details, *game.date != '\0' ? phrase(_("Begun %s, last played %s."), game.date, saved.text)
                                     : phrase(_("Last played %s."), saved.text));
    return details;
}

bool games_page(char *path)
{
    ShelfPage page = {.shelf = SHELF_GAMES,
                      .title = _("Saved games"),
                      .if_empty = _("There are none yet. Every game is saved as it is played."),
                      .line = line_of,
                      .details = details_of};
    int index = 0;
    ShelfItem item;
    Error error;

    return shelf_page(&page, &index, &item) && library_path(SHELF_GAMES, item.name, path, &error);
}
