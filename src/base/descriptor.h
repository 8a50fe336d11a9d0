/* Pipes and sockets for a loop around poll: they never block, and close on exec.
 * A failure gives false or -1, and sets errno. */
#ifndef JMC_BASE_DESCRIPTOR_H
#define JMC_BASE_DESCRIPTOR_H

#include <stdbool.h>

enum { READ_END, WRITE_END };

bool pipe_open(int ends[2]);
int socket_open(int family, int type);
int socket_accept(int listener);

/* Makes another descriptor like those. */
bool descriptor_prepare(int descriptor);

/* Closes it unless it is -1, and makes it -1. It leaves errno alone. */
void descriptor_close(int *descriptor);

#endif
