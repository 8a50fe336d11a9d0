#include "session/replay.h"
#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/screens/friend_screen.h"
#include "term/screens/replay_screen.h"

#include <stdlib.h>
#include <string.h>

static int run(const Arguments *arguments)
{
    static Record record;
    uint16_t ply = 0;
    Error error;

    if (!cli_load(arguments, &record, &ply)) {
        return EXIT_FAILURE;
    }
    if (strcmp(arguments->operands[0], "-") == 0) {
        terminal_reopen_keyboard();
    }
    Viewer viewer = cli_view(arguments, record_default_viewer(&record));
    Session *session = replay_open(&record, &error);
    bool opened = session != NULL && terminal_open(arguments, &error);

    if (opened) {
        replay_screen(session, viewer, cli_text(arguments, "ply") != NULL ? ply : 0);
        friend_follow_paste();
        terminal_close();
    }
    session_close(session);
    return opened ? EXIT_SUCCESS : cli_fail(&error);
}

const Command command_replay = {
    .name = "replay",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "step through a record",
    .details = "The arrows step forwards and back, HOME and END go to either end, SPACE lets the\n"
               "game run, TAB changes the view, and q quits.",
    .options = {OPTION_VIEW,
                {"ply", "N", "start after N moves (default: at the start)", 0},
                OPTIONS_TERMINAL},
    .run = run,
};
