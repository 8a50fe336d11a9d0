#include "core/legal.h"
#include "record/notation.h"
#include "term/line/state.h"
#include "term/words/rule_words.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

static const Position *seen_by(const LineGame *game)
{
    return &game->view.history.now.seen;
}

/* NULL if the player has none. */
static const Notebook *notebook_of(const LineGame *game)
{
    static Notebook notebook;

    if (!game->has_notebook || game->view.history.now.viewer >= SIDE_COUNT ||
        seen_by(game)->phase != PHASE_PLAY) {
        return NULL;
    }
    notebook_read(&notebook, &game->view.history);
    return &notebook;
}

static Phrase square_words(const LineGame *game, Square square)
{
    Piece piece = seen_by(game)->board[square];
    bool is_hq = square == HQ_OF(RED) || square == HQ_OF(BLUE);

    return phrase("%s%s %s", square_text(square).text, is_hq ? _(" (headquarters)") : "",
                  piece == EMPTY ? _("empty") : piece_words(piece).text);
}

void describe_board(const LineGame *game)
{
    for (int rank = RANK_COUNT - 1; rank >= 0; --rank) {
        Phrase row = NO_WORDS;

        for (int file = 0; file < FILE_COUNT; ++file) {
            Square square = (Square)SQUARE(file, rank);

            if (square_of(square) == square && seen_by(game)->board[square] != EMPTY) {
                phrase_add(&row, "%s%s", row.text[0] ? ", " : "", square_words(game, square).text);
            }
        }
        line_say(phrase(_("Rank %d: %s."), rank + 1, row.text[0] ? row.text : _("empty")).text);
        if (rank == RANK_COUNT / 2) {
            line_say(_("The river, with bridges on files b and e."));
        }
    }
}

/* Whole names, which a voice can read. */
static Phrase names_words(TypeSet types)
{
    Phrase names = NO_WORDS;

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        if (types & TYPE_SET(type)) {
            phrase_add(&names, "%s%s", names.text[0] ? ", " : "", type_name(type));
        }
    }
    return names;
}

static Phrase noted_words(const NotedPiece *noted)
{
    Phrase words = phrase("%s ", noted->moved ? _("It has moved.") : _("It has not moved."));

    if (noted->best_beaten != HIDDEN) {
        phrase_add(&words, _("It beat your %s. "), type_name(noted->best_beaten));
    }
    if (noted->can_be == ANY_TYPE) {
        phrase_add(&words, "%s", _("Can be anything."));
    } else if (__builtin_popcount(noted->can_be) > TYPE_COUNT / 2) {
        phrase_add(&words, _("It can be anything but: %s."),
                   names_words(ANY_TYPE & (TypeSet)~noted->can_be).text);
    } else {
        phrase_add(&words, _("It can be: %s."), names_words(noted->can_be).text);
    }
    return words;
}

/* The moves of the player's piece, whoever's turn it is. */
static Phrase targets_words(const LineGame *game, Square from)
{
    Square targets[TARGETS_SIZE];
    uint8_t count = moves_from(seen_by(game)->board, from, targets);
    Phrase words = NO_WORDS;

    for (uint8_t i = 0; i < count; ++i) {
        phrase_add(&words, "%s%s", i > 0 ? ", " : "",
                   move_text((Move){from, targets[i], NO_BATTLE}).text);
    }
    return words;
}

static bool is_own(const LineGame *game, Square square)
{
    return game->status->player < SIDE_COUNT && seen_by(game)->phase == PHASE_PLAY &&
           BELONGS_TO(seen_by(game)->board[square], game->status->player);
}

void describe_square(const LineGame *game, Square square)
{
    Piece piece = seen_by(game)->board[square];
    const Notebook *notebook = notebook_of(game);
    const NotedPiece *noted = notebook != NULL ? notebook_at(notebook, square) : NULL;
    PieceType guess = player_view_guess(&game->view, square);

    line_say(phrase("%s.", square_words(game, square).text).text);
    if (piece != EMPTY && TYPE_OF(piece) != HIDDEN) {
        line_say(type_movement(TYPE_OF(piece)));
        line_say(type_remark(TYPE_OF(piece), seen_by(game)->rules));
        line_say(is_own(game, square) ? targets_words(game, square).text : "");
    }
    if (guess != HIDDEN) {
        line_say(phrase(_("Your guess: %s"), type_name(guess)).text);
    }
    if (noted != NULL) {
        line_say(noted_words(noted).text);
        for (int i = noted->clue_count; i-- > 0;) {
            line_say(clue_words(&noted->clues[i], true).text);
        }
    }
}

void describe_notes(const LineGame *game)
{
    const Notebook *notebook = notebook_of(game);

    if (notebook == NULL) {
        line_say(_("There is no notebook now."));
        return;
    }
    for (uint8_t i = 0; i < notebook->count; ++i) {
        const NotedPiece *noted = &notebook->pieces[i];
        Phrase place = noted->square != NO_SQUARE
                           ? phrase("%s", square_text(noted->square).text)
                           : phrase(_("Captured, from %s"), square_text(noted->origin).text);

        line_say(phrase("%s: %s", place.text, noted_words(noted).text).text);
    }
}

void describe_moves(const LineGame *game)
{
    bool has_moves = false;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        Phrase targets = is_own(game, square) ? targets_words(game, square) : NO_WORDS;

        if (targets.text[0] != '\0') {
            has_moves = true;
            line_say(
                phrase("%s: %s.", type_name(TYPE_OF(seen_by(game)->board[square])), targets.text)
                    .text);
        }
    }
    line_say(has_moves ? "" : _("You have no moves now."));
}

void describe_clocks(const LineGame *game)
{
    line_say(game->status->has_clocks ? phrase("%s, %s.", clock_words(game->status, RED).text,
                                               clock_words(game->status, BLUE).text)
                                            .text
                                      : _("This game has no clocks."));
}

void describe_rules(const LineGame *game)
{
    for (Topic topic = TOPIC_AIM; topic < TOPIC_COUNT; ++topic) {
        line_say(phrase("%s: %s", topic_heading(topic), topic_words(topic)).text);
    }
    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (seen_by(game)->rules & 1 << bit) {
            line_say(phrase("%s: %s", _("House rules"), rule_meaning(bit)).text);
        }
    }
}

void describe_pieces(const LineGame *game)
{
    line_say(_("Strongest first: a piece beats those below it."));
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        const char *remark = type_remark(type, seen_by(game)->rules);

        line_say(phrase("%s (%s), %s. %s%s%s", type_name(type), type_id(type),
                        phrase(_("x%d"), army_count[type]).text, type_movement(type),
                        *remark != '\0' ? " " : "", remark)
                     .text);
    }
}

void describe_history(const LineGame *game, uint16_t ply)
{
    const History *history = &game->view.history;
    Position position = history->start.seen;

    for (uint16_t i = 0; i < history->plies; ++i) {
        Move move = history->moves[i];

        if (i >= ply) {
            line_say(move_words(&position, move).text);
        }
        position_advance(&position, move.from, move.to, move.outcome);
    }
}
