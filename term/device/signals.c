#include "term/device/signals.h"

#include "base/descriptor.h"
#include "base/system.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <unistd.h>

enum { IGNORED = 0, FATAL = 0xFF, SPARE_STACK_BYTES = 256 * 1024 };

static struct {
    int number;
    uint8_t meaning;
} caught[] = {
    {0, SIGNALLED_RESIZE}, /* its number is not in POSIX */
    {SIGINT, SIGNALLED_END},
    {SIGTERM, SIGNALLED_END},
    {SIGHUP, SIGNALLED_END},
    {SIGTSTP, SIGNALLED_STOP},
    {SIGCONT, SIGNALLED_CONTINUE},
    /* The write that raised these fails, and is reported. */
    {SIGPIPE, IGNORED},
    {SIGXFSZ, IGNORED},
    {SIGQUIT, FATAL},
    {SIGSEGV, FATAL},
    {SIGBUS, FATAL},
    {SIGABRT, FATAL},
    {SIGFPE, FATAL},
    {SIGILL, FATAL},
    {SIGTRAP, FATAL},
    {SIGSYS, FATAL},
    {SIGXCPU, FATAL},
    {SIGALRM, FATAL},
    {SIGUSR1, FATAL},
    {SIGUSR2, FATAL},
};

enum { CAUGHT_COUNT = sizeof caught / sizeof caught[0] };

static struct sigaction former[CAUGHT_COUNT];
static int pipe_ends[2] = {-1, -1};
static void (*on_fatal)(void);

/* The handler has a stack of its own, so that it can still wipe the screen after an overflow. */
static char spare_stack[SPARE_STACK_BYTES];
static stack_t former_stack;

static void handle(int number)
{
    int saved_errno = errno;

    for (size_t i = 0; i < CAUGHT_COUNT; ++i) {
        if (caught[i].number != number) {
            continue;
        }
        if (caught[i].meaning == FATAL) {
            on_fatal();
            sigaction(number, &former[i], NULL);
            raise(number);
        } else if (write(pipe_ends[1], &caught[i].meaning, 1) < 0) {
            break; /* the pipe is full, so the loop will wake anyway */
        }
    }
    errno = saved_errno;
}

bool signals_catch(void (*last_words)(void))
{
    struct sigaction action = {.sa_handler = handle, .sa_flags = SA_RESTART | SA_ONSTACK};

    if (!pipe_open(pipe_ends)) {
        return false;
    }
    caught[0].number = window_signal();
    on_fatal = last_words;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &former_stack);
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < CAUGHT_COUNT; ++i) {
        sigaction(caught[i].number, &action, &former[i]);
    }
    return true;
}

void signals_release(void)
{
    for (size_t i = 0; i < CAUGHT_COUNT; ++i) {
        /* A last save may still be tried, and a failure must still be reported. Under a shell,
         * a hang-up's signal comes after the end of input that began this. */
        if (caught[i].meaning == IGNORED || caught[i].number == SIGHUP) {
            signal(caught[i].number, SIG_IGN);
        } else {
            sigaction(caught[i].number, &former[i], NULL);
        }
    }
    sigaltstack(&former_stack, NULL);
    close(pipe_ends[0]);
    close(pipe_ends[1]);
}

int signals_descriptor(void)
{
    return pipe_ends[0];
}

unsigned signals_take(void)
{
    unsigned meanings = 0;
    uint8_t meaning = 0;

    while (read(pipe_ends[0], &meaning, 1) == 1) {
        meanings |= meaning;
    }
    return meanings;
}

void signals_stop(void)
{
    struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction ours;

    sigaction(SIGTSTP, &stop, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
