#ifndef JMC_PREVIEW_FILM_H
#define JMC_PREVIEW_FILM_H

#include "preview/camera.h"
#include "preview/preview.h"

/* Plays a history to an open camera, from the position after `first` moves to its end. Only the
 * full edition can have Blue at the `bottom`. */
void film_game(Camera *camera, const History *history, uint16_t first, Edition edition,
               Side bottom);

#endif
