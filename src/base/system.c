#include "base/extensions.h"

#include "base/system.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef HAVE_GETIFADDRS
#include <ifaddrs.h>
#include <net/if.h>
#endif

enum { THREAD_STACK_BYTES = 8 << 20 };

uint32_t processor_count(void)
{
    long count = 1;

#if defined HAVE_SCHED_GETAFFINITY && defined CPU_COUNT
    cpu_set_t allowed;

    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (uint32_t)CPU_COUNT(&allowed);
    }
#endif
#ifdef _SC_NPROCESSORS_ONLN
    count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return count > 1 ? (uint32_t)count : 1;
}

bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    bool started = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES) == 0 &&
                   pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

struct timespec modified_time(const struct stat *status)
{
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

bool flush_to_disk(int descriptor)
{
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0;
}

bool try_to_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

void close_from(int lowest)
{
#ifdef HAVE_CLOSEFROM
    closefrom(lowest);
#else
    /* The limit can be a billion, but descriptors are given out from the bottom. */
    enum { MOST_DESCRIPTORS = 1 << 14 };

    for (int descriptor = lowest; descriptor < MOST_DESCRIPTORS; ++descriptor) {
        close(descriptor);
    }
#endif
}

struct in_addr own_address(void)
{
    struct in_addr address = {htonl(INADDR_LOOPBACK)};

#ifdef HAVE_GETIFADDRS
    struct ifaddrs *interfaces = NULL;

    if (getifaddrs(&interfaces) != 0) {
        return address;
    }
    for (const struct ifaddrs *each = interfaces; each != NULL; each = each->ifa_next) {
        if (each->ifa_addr != NULL && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            address = ((const struct sockaddr_in *)each->ifa_addr)->sin_addr;
            break;
        }
    }
    freeifaddrs(interfaces);
#endif
    return address;
}

void window_size(int descriptor, int *rows, int *columns)
{
    struct winsize size = {0};

    ioctl(descriptor, TIOCGWINSZ, &size);
    *rows = size.ws_row > 0 ? size.ws_row : *rows;
    *columns = size.ws_col > 0 ? size.ws_col : *columns;
}

void window_cell_size(int descriptor, int *width, int *height)
{
    struct winsize size = {0};

    ioctl(descriptor, TIOCGWINSZ, &size);
    *width = size.ws_col > 0 ? size.ws_xpixel / size.ws_col : 0;
    *height = size.ws_row > 0 ? size.ws_ypixel / size.ws_row : 0;
}

int window_signal(void)
{
    return SIGWINCH;
}
