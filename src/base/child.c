#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { STOP_CHECK_MS = 20, EXIT_CHECK_MS = 2, EXIT_WAIT_MS = 500 };

/* Room to retell the longest game twice over. */
enum { OUTBOX_SIZE = 1 << 18 };

struct Child {
    pid_t pid;
    const atomic_bool *stop;
    /* We hold the read end of its input too, so that writing can never raise SIGPIPE. */
    int input[2];
    int output[2];
    uint64_t allowed;
    uint64_t deadline;
    size_t answer_size;
    bool deaf; /* the outbox overflowed */
    size_t unsent;
    size_t received;
    size_t taken; /* how much of the inbox has been returned as lines */
    char outbox[OUTBOX_SIZE];
    char inbox[LONGEST_LINE + 1];
};

static uint64_t now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static bool is_stopped(const Child *child)
{
    return child->stop != NULL && atomic_load(child->stop);
}

static void close_end(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void discard(Child *child)
{
    for (int end = READ_END; end <= WRITE_END; ++end) {
        close_end(&child->input[end]);
        close_end(&child->output[end]);
    }
    free(child);
}

/* Returns 0 or an error number. In a session of its own the program has no terminal to draw on,
 * and one signal reaches everything that it starts. */
static int spawn(Child *child, char *const *argv)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t signals;
    int failure;

    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, child->input[READ_END], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, child->output[WRITE_END], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    failure = posix_spawnp(&child->pid, argv[0], &files, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static int split_and_spawn(Child *child, const char *command)
{
    char *text = strdup(command);
    char **argv = calloc(strlen(command) / 2 + 2, sizeof *argv);
    int failure = ENOMEM;

    if (text != NULL && argv != NULL) {
        char *rest = NULL;

        argv[0] = strtok_r(text, " ", &rest);
        for (size_t i = 0; argv[i] != NULL; ++i) {
            argv[i + 1] = strtok_r(NULL, " ", &rest);
        }
        failure = argv[0] != NULL ? spawn(child, argv) : ENOENT;
    }
    free(argv);
    free(text);
    return failure;
}

Child *child_start(const char *command, const atomic_bool *stop, Error *error)
{
    Child *child = calloc(1, sizeof *child);
    int failure;

    if (child == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    child->stop = stop;
    child->input[READ_END] = child->input[WRITE_END] = -1;
    child->output[READ_END] = child->output[WRITE_END] = -1;
    if (pipe2(child->input, O_CLOEXEC) != 0 || pipe2(child->output, O_CLOEXEC) != 0 ||
        fcntl(child->input[WRITE_END], F_SETFL, O_NONBLOCK) != 0) {
        failure = errno;
    } else {
        failure = split_and_spawn(child, command);
    }
    if (failure != 0) {
        error_set(error, "cannot run '%s': %s", command, strerror(failure));
        discard(child);
        return NULL;
    }
    close_end(&child->output[WRITE_END]);
    return child;
}

void child_say(Child *child, const char *format, ...)
{
    size_t room = OUTBOX_SIZE - child->unsent;
    va_list arguments;
    size_t length;

    va_start(arguments, format);
    length = (size_t)vsnprintf(child->outbox + child->unsent, room, format, arguments);
    va_end(arguments);
    if (length < room) {
        child->unsent += length;
    } else {
        child->deaf = true;
    }
}

void child_flush(Child *child)
{
    ssize_t sent = write(child->input[WRITE_END], child->outbox, child->unsent);

    if (sent > 0) {
        child->unsent -= (size_t)sent;
        memmove(child->outbox, child->outbox + sent, child->unsent);
    }
}

void child_allow(Child *child, uint64_t milliseconds)
{
    child->allowed = milliseconds;
    child->deadline = now_ms() + milliseconds;
    child->answer_size = 0;
}

/* Waits a moment for the program to exit, but leaves it unreaped, so that its number cannot pass to
 * another process before child_end has used it. `si_pid` is 0 if it still runs. */
static siginfo_t await_exit(Child *child)
{
    uint64_t deadline = now_ms() + (is_stopped(child) ? STOP_CHECK_MS : EXIT_WAIT_MS);
    siginfo_t ending = {0};

    while (waitid(P_PID, (id_t)child->pid, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ending.si_pid == 0 && now_ms() < deadline) {
        poll(NULL, 0, EXIT_CHECK_MS);
    }
    return ending;
}

static bool explain_silence(Child *child, Error *error)
{
    siginfo_t ending = await_exit(child);

    if (ending.si_pid == 0) {
        return error_set(error, "the engine closed its output");
    }
    if (ending.si_code == CLD_EXITED) {
        return error_set(error, "the engine exited with status %d", ending.si_status);
    }
    return error_set(error, "the engine died of signal %d", ending.si_status);
}

static bool receive(Child *child, Error *error)
{
    ssize_t got = read(child->output[READ_END], child->inbox + child->received,
                       sizeof child->inbox - child->received);

    if (got <= 0) {
        return (got < 0 && errno == EINTR) || explain_silence(child, error);
    }
    child->received += (size_t)got;
    child->answer_size += (size_t)got;
    return true;
}

/* Passes bytes both ways, since a program may not read until we have taken what it wrote. */
static bool exchange(Child *child, Error *error)
{
    /* What has arrived is never late: it may be we who were suspended. */
    bool late = now_ms() >= child->deadline;
    struct pollfd pipes[] = {{child->output[READ_END], POLLIN, 0},
                             {child->unsent > 0 ? child->input[WRITE_END] : -1, POLLOUT, 0}};
    int ready = poll(pipes, 2, late ? 0 : STOP_CHECK_MS);

    if (is_stopped(child)) {
        return error_set(error, "the engine was interrupted");
    }
    if (ready > 0 && pipes[1].revents != 0) {
        child_flush(child);
    }
    if (ready > 0 && pipes[0].revents != 0) {
        return receive(child, error);
    }
    return !late ||
           error_set(error, "the engine timed out: no answer in %" PRIu64 " ms", child->allowed);
}

char *child_read_line(Child *child, Error *error)
{
    char *line;
    char *end;

    if (child->deaf) {
        error_set(error, "the engine does not read its input");
        return NULL;
    }
    while (!(end = memchr(child->inbox + child->taken, '\n', child->received - child->taken))) {
        child->received -= child->taken;
        memmove(child->inbox, child->inbox + child->taken, child->received);
        child->taken = 0;
        if (child->received > LONGEST_LINE || child->answer_size > LONGEST_ANSWER) {
            error_set(error, "the engine flooded its output");
            return NULL;
        }
        if (!exchange(child, error)) {
            return NULL;
        }
    }
    *end = '\0';
    line = child->inbox + child->taken;
    child->taken = (size_t)(end - child->inbox) + 1;
    return line;
}

void child_end(Child *child, bool politely)
{
    if (politely) {
        child_flush(child);
        close_end(&child->input[WRITE_END]);
        await_exit(child);
    }
    kill(-child->pid, SIGKILL);
    while (waitpid(child->pid, NULL, 0) < 0 && errno == EINTR) {
    }
    discard(child);
}
