/* What POSIX.1-2008 does not say, or what systems do differently. */
#ifndef JMC_BASE_SYSTEM_H
#define JMC_BASE_SYSTEM_H

#include <netinet/in.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <time.h>

/* How many this process may use: at least 1. */
uint32_t processor_count(void);

/* pthread_create, with as much stack as a main thread has. musl would give 128 KiB. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* To the nanosecond, where the system keeps that. */
struct timespec modified_time(const struct stat *status);

/* fsync, but through the drive's own cache on macOS too. */
bool flush_to_disk(int descriptor);

/* Locks an open file until it is closed. Sets errno to EWOULDBLOCK if another holds it. POSIX's
 * own locks belong to a process, and so would not keep apart two games in one. */
bool try_to_lock(int descriptor);

/* Safe between fork and exec. */
void close_from(int lowest);

/* This machine's IPv4 address on a network, or else its loopback address. */
struct in_addr own_address(void);

/* Leaves alone a figure that the terminal does not give. */
void window_size(int descriptor, int *rows, int *columns);
/* A character's size in pixels, or 0 by 0. */
void window_cell_size(int descriptor, int *width, int *height);
/* The signal that says that it has changed. */
int window_signal(void);

#endif
