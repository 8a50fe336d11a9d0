/* The types that a hidden piece can be. */
#ifndef JMC_CORE_TYPE_SET_H
#define JMC_CORE_TYPE_SET_H

#include "core/piece.h"

/* Bit `type` is set if the piece can be of that type. */
typedef uint16_t TypeSet;

#define TYPE_SET(type) ((TypeSet)(1U << (type)))
/* Not an enumerator, which on the 6502 would be negative. */
#define ANY_TYPE 0xFFFFU
enum { MOBILE_TYPES = (1 << MINE) - 1 };
enum {
    OFFICER_TYPES = 1 << GENERAL | 1 << LIEUTENANT_GENERAL | 1 << MAJOR_GENERAL | 1 << COLONEL |
                    1 << LIEUTENANT_COLONEL | 1 << MAJOR
};

#endif
