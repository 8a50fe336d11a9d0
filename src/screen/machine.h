/* What the portable screens ask of the machine, besides drawing. The BBC answers in src/bbc, and
 * the preview in preview/machine.c. */
#ifndef JMC_SCREEN_MACHINE_H
#define JMC_SCREEN_MACHINE_H

#include "play/formations.h"

/* Asked once in each frame of an animation. Throws away a key that waits, and returns whether
 * there was one other than RETURN. */
bool machine_interrupted(void);

typedef uint8_t Sound;
enum { SOUND_MOVE, SOUND_BATTLE, SOUND_VICTORY, SOUND_STRIKE /* in the full edition */ };

/* Starts a sound, unless muted, and does not wait for it. */
void machine_sound(Sound sound);

/* Returns whether the sound is now off. */
bool machine_toggle_mute(void);

typedef uint8_t SaveResult;
enum { SAVE_DONE, SAVE_DISC_FULL, SAVE_PROTECTED, SAVE_FAILED };

/* Writes the game to disc. It must draw nothing, and keep the game whatever happens. */
SaveResult machine_save(void);

/* Reads the file of named formations, if there is one. Returns false if it cannot be read. */
bool machine_read_formations(Formations *into);

SaveResult machine_write_formations(const Formations *from);

#endif
