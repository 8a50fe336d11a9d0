#include "base/child.h"

#include "base/clock.h"
#include "base/descriptor.h"
#include "base/process.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STOP_CHECK_MS = 20, EXIT_CHECK_MS = 2, EXIT_WAIT_MS = 500 };

/* Room to retell the longest game twice over. */
enum { OUTBOX_SIZE = 1 << 18 };

/* How much of its standard error is kept, and read at once. */
enum { TAIL_LINES = 5, TAIL_SIZE = 600, PIPE_SIZE = 1 << 16 };

struct Child {
    Process process;
    const atomic_bool *stop;
    /* We hold the read end of its input too, so that writing can never raise SIGPIPE. */
    int input[2];
    int output[2];
    int errors[2];
    int64_t allowed;
    int64_t deadline;
    size_t answer_size;
    bool deaf; /* the outbox overflowed */
    size_t unsent;
    size_t received;
    size_t taken; /* how much of the inbox has been returned as lines */
    size_t tail_size;
    char outbox[OUTBOX_SIZE];
    char inbox[LONGEST_LINE + 1];
    char tail[TAIL_SIZE + PIPE_SIZE];
};

static bool is_stopped(const Child *child)
{
    return child->stop != NULL && atomic_load(child->stop);
}

static void discard(Child *child)
{
    for (int end = READ_END; end <= WRITE_END; ++end) {
        descriptor_close(&child->input[end]);
        descriptor_close(&child->output[end]);
        descriptor_close(&child->errors[end]);
    }
    free(child);
}

/* Only our end is kept from blocking: the program expects its own to block. */
static bool open_stream(int *ends, int ours)
{
    return pipe(ends) == 0 && descriptor_prepare(ends[ours]);
}

/* Returns 0 or an error number. */
static int split_and_start(Child *child, const char *command)
{
    const int streams[] = {child->input[READ_END], child->output[WRITE_END],
                           child->errors[WRITE_END]};
    char *text = strdup(command);
    char **argv = calloc(strlen(command) / 2 + 2, sizeof *argv);
    int failure = ENOMEM;

    if (text != NULL && argv != NULL) {
        char *rest = NULL;

        argv[0] = strtok_r(text, " ", &rest);
        for (size_t i = 0; argv[i] != NULL; ++i) {
            argv[i + 1] = strtok_r(NULL, " ", &rest);
        }
        failure = argv[0] == NULL                                 ? ENOENT
                  : process_start(&child->process, argv, streams) ? 0
                                                                  : errno;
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
    for (int end = READ_END; end <= WRITE_END; ++end) {
        child->input[end] = child->output[end] = child->errors[end] = -1;
    }
    if (open_stream(child->input, WRITE_END) && open_stream(child->output, READ_END) &&
        open_stream(child->errors, READ_END)) {
        failure = split_and_start(child, command);
    } else {
        failure = errno;
    }
    if (failure != 0) {
        error_set(error, "cannot run '%s': %s", command, strerror(failure));
        discard(child);
        return NULL;
    }
    descriptor_close(&child->output[WRITE_END]);
    descriptor_close(&child->errors[WRITE_END]);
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
    child->allowed = (int64_t)milliseconds;
    child->deadline = clock_ms() + child->allowed;
    child->answer_size = 0;
}

/* Reads its standard error, so that it never blocks there, and keeps only the end. */
static void receive_errors(Child *child)
{
    ssize_t got = read(child->errors[READ_END], child->tail + child->tail_size, PIPE_SIZE);

    if (got == 0) {
        descriptor_close(&child->errors[READ_END]);
    }
    child->tail_size += got > 0 ? (size_t)got : 0;
    if (child->tail_size > TAIL_SIZE) {
        memmove(child->tail, child->tail + child->tail_size - TAIL_SIZE, TAIL_SIZE);
        child->tail_size = TAIL_SIZE;
    }
}

void child_add_errors(Child *child, Error *error)
{
    char text[TAIL_SIZE + 1];
    const char *lines[TAIL_LINES];
    size_t count = 0;
    char *rest = NULL;

    receive_errors(child);
    for (size_t i = 0; i < child->tail_size; ++i) {
        text[i] = (char)(child->tail[i] != '\0' ? child->tail[i] : '?');
    }
    text[child->tail_size] = '\0';
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        lines[count++ % TAIL_LINES] = line + strspn(line, " \t");
    }

    size_t first = count > TAIL_LINES ? count - TAIL_LINES : 0;
    for (size_t i = first; i < count; ++i) {
        error_set(error, "%s%s%s", error->text, i == first ? "; its standard error ends: " : " | ",
                  lines[i % TAIL_LINES]);
    }
}

/* Waits a moment for the program to exit, but leaves it unreaped, so that its number cannot pass to
 * another process before child_end has used it. `si_pid` is 0 if it still runs. */
static siginfo_t await_exit(Child *child)
{
    int64_t deadline = clock_ms() + (is_stopped(child) ? STOP_CHECK_MS : EXIT_WAIT_MS);
    siginfo_t ending = {0};

    while (waitid(P_PID, (id_t)child->process.pid, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ending.si_pid == 0 && clock_ms() < deadline) {
        poll(&(struct pollfd){child->errors[READ_END], POLLIN, 0}, 1, EXIT_CHECK_MS);
        receive_errors(child);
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
        return (got < 0 && (errno == EINTR || errno == EAGAIN)) || explain_silence(child, error);
    }
    child->received += (size_t)got;
    child->answer_size += (size_t)got;
    return true;
}

/* Passes bytes both ways, since a program may not read until we have taken what it wrote. */
static bool exchange(Child *child, Error *error)
{
    /* What has arrived is never late: it may be we who were suspended. */
    bool late = clock_ms() >= child->deadline;
    struct pollfd pipes[] = {{child->output[READ_END], POLLIN, 0},
                             {child->unsent > 0 ? child->input[WRITE_END] : -1, POLLOUT, 0},
                             {child->errors[READ_END], POLLIN, 0}};
    int ready = poll(pipes, 3, late ? 0 : STOP_CHECK_MS);

    if (is_stopped(child)) {
        return error_set(error, "the engine was interrupted");
    }
    if (ready > 0 && pipes[1].revents != 0) {
        child_flush(child);
    }
    if (ready > 0 && pipes[2].revents != 0) {
        receive_errors(child);
    }
    if (ready > 0 && pipes[0].revents != 0) {
        return receive(child, error);
    }
    return !late ||
           error_set(error, "the engine timed out: no answer in %" PRId64 " ms", child->allowed);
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
        descriptor_close(&child->input[WRITE_END]);
        await_exit(child);
    }
    process_end(&child->process);
    discard(child);
}
