/* The frames in which a move is shown. They depend on nothing but the public move. */
#ifndef JMC_TERM_BOARD_MOTION_H
#define JMC_TERM_BOARD_MOTION_H

#include "core/position.h"

enum { GLIDE_FRAMES = 6, CLASH_FRAMES = 4, FALL_FRAMES = 3 };

typedef struct {
    Move move;
    int frame;
} Motion;

typedef enum { MOTION_GLIDE, MOTION_CLASH, MOTION_FALL, MOTION_DONE } MotionPart;

int motion_frames(Move move);
MotionPart motion_part(Motion motion);

/* How long the frame stays up. */
int motion_milliseconds(Motion motion);

#endif
