/* The names of this edition's programs, for disc_chain. */
#ifndef JMC_BBC_PROGRAMS_H
#define JMC_BBC_PROGRAMS_H

#ifdef FULL_EDITION
#define PROGRAM(name) "F" name "\r"
#define HOTSEAT_PROGRAM PROGRAM("PLAY")
#define SOLO_PROGRAM PROGRAM("PLAY")
#else
#define PROGRAM(name) name "\r"
#define HOTSEAT_PROGRAM PROGRAM("HOTSEAT")
#define SOLO_PROGRAM PROGRAM("SOLO")
#endif

#endif
