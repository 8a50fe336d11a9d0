/* Starts and ends other programs, so that none outlives this one, however this one ends. */
#ifndef JMC_BASE_PROCESS_H
#define JMC_BASE_PROCESS_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

enum { STREAM_COUNT = 3 };

typedef struct {
    pid_t pid;
    pid_t watchdog; /* kills the program once nobody holds the lifeline */
    int lifeline;
} Process;

/* Finds a program as a shell would: by PATH, unless its name has a slash. False sets errno. */
bool program_find(const char *name, char path[PATH_MAX]);

/* Runs it with these as its standard input, output and error, and no other file of ours. In a
 * session of its own it has no terminal to draw on, and one signal reaches all that it starts.
 * False sets errno. */
bool process_start(Process *process, char *const *argv, const int streams[STREAM_COUNT]);

/* Kills the program and all that it started, and reaps it. */
void process_end(Process *process);

#endif
