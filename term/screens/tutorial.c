#include "term/screens/tutorial.h"

#include "record/notation.h"
#include "term/screens/game_screen.h"
#include "term/words/text.h"

#include <string.h>

static const char opening[] = "jmc 1\n"
                              "position\n"
                              "  b:flg .     b:min       .     b:eng\n"
                              "  .     .     .     .     .     b:lt1\n"
                              "  b:cav b:ltg r:maj .     b:gen .\n"
                              "  .     b:cap .     .     .     .\n"
                              "  .     .     .     .     r:spy .\n"
                              "  .     r:tnk .     r:pln .     .\n"
                              "  r:eng .     r:flg .     r:col .\n"
                              "  .     .     r:min       .     .\n";

/* Each has the learner's move and Blue's reply. */
static const struct {
    const char *advice;
    const char *move;
    const char *reply;
} lessons[] = {
    {N_("You are Red, and cannot see Blue's pieces. A tank may charge two squares, here over a "
        "bridge. Attack: click on b3 and then b5, or type b3 Enter b5 Enter."),
     "b3-b5", "e6-e5"},
    {N_("The stronger piece won, and the referee named neither. Now something has come to the "
        "other bridge. Your spy beats only the general. Dare it: e4 to e5."),
     "e4-e5", "b6-b5"},
    {N_("It was the general! But your tank fell: put the cursor on b5 to see what can have beaten "
        "it. Then fly your plane from d3 into Blue's HQ, where mines often wait."),
     "d3-c8", "a6-a5"},
    {N_("A plane beats a mine. But only an officer can capture an HQ, so make room for one: fly "
        "back to d6."),
     "c8-d6", "b5-b4"},
    {N_("Your major is an officer. Like most pieces, it steps one square at a time. March from c6 "
        "to c7."),
     "c6-c7", "b4-b3"},
    {N_("The way is clear. Step into the HQ."), "c7-c8", NULL},
};

enum { REPLY_MS = 400 };

static size_t lesson_at(const Table *table)
{
    return table->record->plies / 2U;
}

static void advise(Table *table, const char *advice)
{
    snprintf(table->note, sizeof table->note, "%s", advice);
}

static void begin_lesson(Table *table)
{
    advise(table, _(lessons[lesson_at(table)].advice));
    parse_move(lessons[lesson_at(table)].move, &table->hint);
}

static void act(Table *table, Action action)
{
    table->status[0] = '\0';
    if (action.kind == ACTION_RESIGN) {
        record_end(table->record, BLUE, REASON_RESIGNATION);
        advise(table, "");
    } else if (action.move.from != table->hint.from || action.move.to != table->hint.to) {
        snprintf(table->status, sizeof table->status, _("That is legal, but for now play %s."),
                 move_text(table->hint).text);
    } else {
        record_play(table->record, action.move.from, action.move.to);
        table->hint.from = NO_SQUARE;
        if (table->record->now.truth.phase == PHASE_OVER) {
            advise(table, _("You have won, and both armies are shown. A real game starts with 23 "
                            "pieces, which you arrange in secret. Press q and y for the menu, "
                            "and try the easy computer."));
        }
    }
}

static Wake wake(Table *table)
{
    const Position *now = &table->record->now.truth;

    return (Wake){-1,
                  now->phase == PHASE_PLAY && now->turn == BLUE && !table->busy ? REPLY_MS : -1};
}

static void work(Table *table)
{
    Move reply;

    parse_move(lessons[lesson_at(table)].reply, &reply);
    record_play(table->record, reply.from, reply.to);
    begin_lesson(table);
}

void tutorial_play(void)
{
    static const TableDriver driver = {act, wake, work};
    static Record record;
    Table table;
    Error error;

    if (record_parse(&record, "tutorial", (const uint8_t *)opening, strlen(opening), &error)) {
        table_init(&table, &driver, &record, NULL, RED);
        begin_lesson(&table);
        game_screen(&table);
    }
}
