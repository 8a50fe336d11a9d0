/* Everything is compiled as POSIX.1-2008, which hides whatever else a system has. A file in
 * src/base that needs more includes this first, and asks config.h what configure found. */
#ifndef JMC_BASE_EXTENSIONS_H
#define JMC_BASE_EXTENSIONS_H

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#undef _XOPEN_SOURCE
#define _GNU_SOURCE 1
#define _DARWIN_C_SOURCE 1
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "config.h"

#endif
