/* posix_spawn cannot start a session or close every descriptor, so this uses fork. Other threads
 * may hold locks, so a new process calls only what a signal handler could. */
#include "base/process.h"

#include "base/descriptor.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SIGNALS = 128, REPORT_DESCRIPTOR = STREAM_COUNT };

static bool is_program(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

bool program_find(const char *name, char path[PATH_MAX])
{
    const char *folder = getenv("PATH");

    if (strchr(name, '/') != NULL) {
        errno = ENAMETOOLONG;
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX;
    }
    for (folder = folder != NULL ? folder : "/bin:/usr/bin";; ++folder) {
        int length = (int)strcspn(folder, ":");

        if (snprintf(path, PATH_MAX, "%.*s%s/%s", length, folder, length == 0 ? "." : "", name) <
                PATH_MAX &&
            is_program(path)) {
            return true;
        }
        folder += length;
        if (*folder == '\0') {
            errno = ENOENT;
            return false;
        }
    }
}

/* The new process has every signal blocked, so that none of our handlers runs there. */
static pid_t fork_session(void)
{
    sigset_t all;
    sigset_t former;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &former);

    pid_t pid = fork();
    if (pid == 0) {
        setsid();
    } else {
        pthread_sigmask(SIG_SETMASK, &former, NULL);
    }
    return pid;
}

/* Numbers these descriptors from 0, and closes all others. */
static void keep_only(int *descriptors, int count)
{
    /* Each first moves clear of the numbers that are wanted, since it may be on another's. */
    for (int i = 0; i < count; ++i) {
        descriptors[i] = fcntl(descriptors[i], F_DUPFD, count);
    }
    for (int i = 0; i < count; ++i) {
        dup2(descriptors[i], i);
    }
    close_from(count);
}

static _Noreturn void become_program(const char *path, char *const *argv, const int *streams,
                                     int report)
{
    sigset_t none;

    keep_only((int[]){streams[0], streams[1], streams[2], report}, STREAM_COUNT + 1);
    fcntl(REPORT_DESCRIPTOR, F_SETFD, FD_CLOEXEC);
    for (int number = 1; number < MOST_SIGNALS; ++number) {
        signal(number, SIG_DFL);
    }
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execv(path, argv);

    int failure = errno;
    _exit(write(REPORT_DESCRIPTOR, &failure, sizeof failure) > 0 ? EXIT_FAILURE : failure);
}

static _Noreturn void become_watchdog(pid_t program, int lifeline)
{
    char nothing;

    keep_only(&lifeline, 1);
    while (read(0, &nothing, 1) < 0 && errno == EINTR) {
    }
    kill(-program, SIGKILL);
    _exit(EXIT_SUCCESS);
}

/* Returns 0 or an error number, as does the next. */
static int start_program(Process *process, const char *path, char *const *argv, const int *streams)
{
    int report[2]; /* a successful exec closes it with nothing written */
    int failure = 0;

    if (pipe(report) != 0) {
        return errno;
    }
    process->pid = fork_session();
    if (process->pid == 0) {
        become_program(path, argv, streams, report[WRITE_END]);
    }
    failure = process->pid < 0 ? errno : 0;
    close(report[WRITE_END]);
    while (read(report[READ_END], &failure, sizeof failure) < 0 && errno == EINTR) {
    }
    close(report[READ_END]);
    return failure;
}

static int start_watchdog(Process *process)
{
    int lifeline[2];

    if (pipe(lifeline) != 0) {
        return errno;
    }
    process->lifeline = lifeline[WRITE_END];
    process->watchdog = fork_session();
    if (process->watchdog == 0) {
        become_watchdog(process->pid, lifeline[READ_END]);
    }
    descriptor_close(&lifeline[READ_END]);
    return process->watchdog < 0 ? errno : 0;
}

bool process_start(Process *process, char *const *argv, const int streams[STREAM_COUNT])
{
    char path[PATH_MAX];

    *process = (Process){.pid = -1, .watchdog = -1, .lifeline = -1};
    if (!program_find(argv[0], path)) {
        return false;
    }

    int failure = start_program(process, path, argv, streams);
    if (failure == 0) {
        failure = start_watchdog(process);
    }
    if (failure != 0) {
        process_end(process);
        errno = failure;
    }
    return failure == 0;
}

static void reap(pid_t pid)
{
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR) {
    }
}

/* The watchdog goes first: once the program is reaped, its number may pass to another. */
void process_end(Process *process)
{
    if (process->pid > 0) {
        kill(-process->pid, SIGKILL);
    }
    if (process->watchdog > 0) {
        kill(process->watchdog, SIGKILL);
        reap(process->watchdog);
    }
    if (process->pid > 0) {
        reap(process->pid);
    }
    descriptor_close(&process->lifeline);
}
