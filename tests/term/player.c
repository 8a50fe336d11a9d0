#include "tests/term/player.h"

#include "record/notation.h"

#include <criterion/hooks.h>
#include <criterion/options.h>
#include <string.h>

/* These tests spend their time waiting, not computing. */
ReportHook(PRE_ALL)(struct criterion_test_set *tests)
{
    (void)tests;
    if (criterion_options.jobs == 0) {
        criterion_options.jobs = 6;
    }
}

static char *new_scratch_name(void)
{
    static int count;

    return format("game-%d.jmc", ++count);
}

char *game_after(const char *moves)
{
    const char *army = slurp(source_path("tests/vectors/first.formation"), NULL);

    return scratch_text(new_scratch_name(),
                        format("jmc 1\nred\n%s\nblue\n%s\nmoves\n%s\n", army, army, moves));
}

char *copy_of(const char *relative)
{
    return scratch_text(new_scratch_name(), slurp(source_path(relative), NULL));
}

Record *load(const char *path)
{
    static Record record;
    Error error;

    cr_assert(record_load(&record, path, &error), "%s", error.text);
    return &record;
}

Pty *open_menu(const char *keys)
{
    Pty *pty = pty_start((PtyOptions){0}, (const char *[]){jmc_path(), NULL});

    pty_expect(pty, "Two players");
    pty_send(pty, keys);
    return pty;
}

void sit(Pty *pty, Side side)
{
    pty_expect(pty, side == RED ? "press z" : "press m");
    pty_send(pty, side == RED ? "z" : "m");
    pty_expect_gone(pty, PUBLIC_KEYS);
}

Pty *sit_at(PtyOptions options, const char *path)
{
    Pty *pty = PTY_JMC_WITH(options, "play", path, "--no-animation");

    sit(pty, RED);
    return pty;
}

char *keys_for(Move move)
{
    return format("%s\r%s", square_text(move.from).text, square_text(move.to).text);
}

void catch_up(Pty *pty)
{
    pty_send(pty, "q");
    pty_expect(pty, "Quit");
    pty_send(pty, "n");
    pty_expect_gone(pty, "Quit");
}

void quit(Pty *pty)
{
    pty_send(pty, "qy");
    cr_assert_eq(pty_finish(pty), 0, "%s", pty_screen(pty));
}

VTermPos place_of(const char *square)
{
    int rank = square[1] - '1';

    return (VTermPos){2 + 2 * (7 - rank) + (rank < 4 ? 2 : 0), 5 + 7 * (square[0] - 'a')};
}

void click_on(Pty *pty, const char *square)
{
    pty_click(pty, place_of(square).row, place_of(square).col);
}

void click_text(Pty *pty, const char *text)
{
    pty_expect(pty, text);
    VTermPos at = pty_find(pty, text);

    pty_click(pty, at.row, at.col);
}
