#include "term/net/screen.h"

#include "net/protocol/guest.h"
#include "term/device/terminal.h"
#include "term/net/choose_file.h"
#include "term/net/words.h"
#include "term/screens/game_screen.h"
#include "term/widgets/dialog.h"
#include "term/words/words.h"

#include <string.h>

typedef struct {
    Table table;
    NetGame *game;
    bool too_early; /* the player tried to resign in the set-up */
    int offered_at; /* the ply at which the player's draw offer was last known to stand, or -1 */
} NetTable;

static void add_paragraph(Phrase *note, Phrase words)
{
    if (words.text[0] != '\0') {
        phrase_add(note, "%s%s", note->text[0] != '\0' ? "\n" : "", words.text);
    }
}

/* An offer that has gone with no move made since was declined, unless it has yet to arrive. */
static bool offer_was_declined(const NetTable *net_table)
{
    const NetGame *game = net_table->game;

    return net_table->offered_at == game->record.plies &&
           game->record.now.truth.phase == PHASE_PLAY &&
           !(game->role == ROLE_GUEST && NET_IS_PENDING(&game->joining.net));
}

static bool offer_stands(const NetGame *game)
{
    return game->party.side < SIDE_COUNT && game->record.offers_draw[game->party.side];
}

static Phrase status_of(const NetTable *net_table)
{
    const NetGame *game = net_table->game;

    if (net_table->too_early) {
        return phrase("%s", _("The game has not begun. Press q to leave it."));
    }
    if (game->party.standing != STANDING_FINE) {
        return game->party.standing < STANDING_FINISHED ? net_standing_words(game)
                                                        : phrase("%s", "");
    }
    if (offer_stands(game)) {
        return phrase("%s", _("You have offered a draw."));
    }
    if (offer_was_declined(net_table)) {
        return phrase(_("%s declines the draw."), side_name(OPPONENT(game->party.side)));
    }
    return phrase("%s", game->party.busy ? _("Waiting for the host's verdict...") : "");
}

static void describe(NetTable *net_table)
{
    Table *table = &net_table->table;
    const NetGame *game = net_table->game;
    Standing standing = game->party.standing;
    Phrase note = net_audit_words(game);

    if (standing == STANDING_SEAT_EMPTY || standing == STANDING_GUEST_SILENT) {
        add_paragraph(&note, net_invitation_words(game));
        add_paragraph(&note, net_stranger_words(game));
    }
    snprintf(table->note, sizeof table->note, "%s", note.text);
    snprintf(table->status, sizeof table->status, "%.500s", status_of(net_table).text);
    if (standing > STANDING_FINISHED && game->settled) {
        snprintf(table->trouble, sizeof table->trouble, "%.500s", net_standing_words(game).text);
    }
    table->offers = game->party.can_draw ? OFFERS_DRAWS : 0;
}

static void save_and_send(NetTable *net_table)
{
    NetGame *game = net_table->game;

    if (game->party.changed) {
        table_save(&net_table->table);
        game->party.changed = net_table->too_early = false;
    }
    if (offer_stands(game)) {
        net_table->offered_at = game->record.plies;
    }
    session_send(&game->session);
    describe(net_table);
}

static void act(Table *table, Action action)
{
    static const Deed deeds[] = {
        [ACTION_READY] = DEED_READY,      [ACTION_MOVE] = DEED_MOVE,
        [ACTION_RESIGN] = DEED_RESIGN,    [ACTION_OFFER_DRAW] = DEED_DRAW,
        [ACTION_ACCEPT_DRAW] = DEED_DRAW, [ACTION_DECLINE_DRAW] = DEED_DECLINE};
    NetTable *net_table = (NetTable *)table;
    Party *party = &net_table->game->party;

    /* A computer may decline before the screen ever sees the offer stand. */
    if (action.kind == ACTION_OFFER_DRAW && !party->busy) {
        net_table->offered_at = table->record->plies;
    }
    if (action.kind < sizeof deeds / sizeof *deeds) {
        party->methods->act(party, deeds[action.kind], action.move);
    }
    net_table->too_early =
        action.kind == ACTION_RESIGN && table->record->now.truth.phase == PHASE_SETUP;
    save_and_send(net_table);
}

static Wake wake(Table *table)
{
    const Session *session = &((NetTable *)table)->game->session;

    return (Wake){session->aun.descriptor, session_timeout(session)};
}

static void work(Table *table)
{
    NetTable *net_table = (NetTable *)table;

    netgame_receive(net_table->game);
    save_and_send(net_table);
}

/* Returns false if the host refuses, or the player gives up. */
static bool find_seat(NetTable *net_table)
{
    NetGame *game = net_table->game;
    const char *title = _("Join a game");

    for (work(&net_table->table); !game->settled; work(&net_table->table)) {
        char code[SETTING_TEXT_SIZE] = "";
        Phrase words = net_standing_words(game);

        if (game->party.standing == STANDING_WRONG_CODE) {
            phrase_add(&words, "\n%s", _("Type the code on the host's screen:"));
            if (!dialog_ask(title, words.text, code, sizeof code)) {
                return false;
            }
            netgame_try_code(game, code);
        } else if (game->party.standing > STANDING_FINISHED ||
                   !dialog_wait(title, words.text, wake(&net_table->table))) {
            return false;
        }
    }
    return true;
}

/* A player who leaves straight after the last move must not leave the other in the dark. */
static void see_out(NetTable *net_table)
{
    const Party *party = &net_table->game->party;

    while (party->standing == STANDING_FINE &&
           (party->busy || party->record->now.truth.phase == PHASE_OVER) &&
           dialog_wait(_("Network game"), _("Waiting for the other side to hear..."),
                       wake(&net_table->table))) {
        work(&net_table->table);
    }
}

void net_screen(NetGame *game)
{
    static const TableDriver driver = {act, wake, work};
    NetTable net_table = {.game = game, .offered_at = -1};

    table_init(&net_table.table, &driver, &game->record, game->path, VIEWER_PUBLIC);
    if (find_seat(&net_table)) {
        net_table.table.player = game->party.side;
        game_screen(&net_table.table);
        see_out(&net_table);
        if (!terminal_is_ending() && set_aside(&game->record, true)) {
            table_save(&net_table.table);
        }
    }
}
