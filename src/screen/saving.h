/* The save key, for the programs that have one. */
#ifndef JMC_SCREEN_SAVING_H
#define JMC_SCREEN_SAVING_H

#include "play/seat.h"

/* A message for each SaveResult. */
extern const char *const saving_results[];

/* Offer it each key before screen_key. KEY_SAVE asks, `y` then calls machine_save, and screen_alert
 * says how that went. Returns whether it took the key. */
bool saving_key(WITH(Seat *seat, Input key));

#endif
