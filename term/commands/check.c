#include "record/notation.h"
#include "term/commands/commands.h"

#include <stdlib.h>

static int run(const Arguments *arguments)
{
    static Record record;
    const Position *now = &record.now.truth;
    uint16_t plies = 0;

    if (!cli_load(arguments, &record, &plies)) {
        return EXIT_FAILURE;
    }
    printf("plies %u\n", plies);
    if (now->phase == PHASE_OVER) {
        printf("result %s %s\n", winner_word(now->winner), reason_word(now->reason));
        if (record.audit.state != PEER_AUDIT_PASSED) {
            peer_audit_print(stderr, &record.audit);
        }
    } else {
        puts("result unfinished");
    }
    return EXIT_SUCCESS;
}

const Command command_check = {
    .name = "check",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "referee a record, and print its length and result",
    .details = "Prints 'plies N', then 'result unfinished' or 'result red|blue|draw REASON'.\n"
               "If a game with no referee has not passed its audit, standard error says so.\n"
               "FILE may be - for standard input.",
    .run = run,
};
