#include "term/board/motion.h"

int motion_frames(Move move)
{
    return GLIDE_FRAMES + (move.outcome == NO_BATTLE ? 0 : CLASH_FRAMES + FALL_FRAMES);
}

MotionPart motion_part(Motion motion)
{
    if (motion.frame < GLIDE_FRAMES) {
        return MOTION_GLIDE;
    }
    if (motion.frame >= motion_frames(motion.move)) {
        return MOTION_DONE;
    }
    return motion.frame < GLIDE_FRAMES + CLASH_FRAMES ? MOTION_CLASH : MOTION_FALL;
}

int motion_milliseconds(Motion motion)
{
    return motion_part(motion) == MOTION_GLIDE ? 30 : 75;
}
