/* A script of keys for the BBC's hot-seat game. */
#ifndef JMC_PREVIEW_KEYS_H
#define JMC_PREVIEW_KEYS_H

#include "base/error.h"
#include "preview/preview.h"

/* Plays the script in a file ("-" is standard input) on a new game, which draws on the preview's
 * screen. `at_rest`, unless NULL, is called on the first screen and after each key. */
bool keys_play(const char *path, Edition edition, Rules rules, uint32_t seed, FrameWatcher *at_rest,
               void *context, Error *error);

#endif
