#include "base/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <stddef.h>
#include <sys/socket.h>
#include <unistd.h>

/* Another thread may start a program before the flag is set, but process_start closes all. */
bool descriptor_prepare(int descriptor)
{
    int flags = fcntl(descriptor, F_GETFL);

    return flags >= 0 && fcntl(descriptor, F_SETFL, flags | O_NONBLOCK) == 0 &&
           fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

void descriptor_close(int *descriptor)
{
    int saved_errno = errno;

    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
    errno = saved_errno;
}

bool pipe_open(int ends[2])
{
    if (pipe(ends) != 0) {
        return false;
    }
    if (!descriptor_prepare(ends[READ_END]) || !descriptor_prepare(ends[WRITE_END])) {
        descriptor_close(&ends[READ_END]);
        descriptor_close(&ends[WRITE_END]);
        return false;
    }
    return true;
}

static int prepared(int descriptor)
{
    if (descriptor >= 0 && !descriptor_prepare(descriptor)) {
        descriptor_close(&descriptor);
    }
    return descriptor;
}

int socket_open(int family, int type)
{
    return prepared(socket(family, type, 0));
}

int socket_accept(int listener)
{
    return prepared(accept(listener, NULL, NULL));
}
