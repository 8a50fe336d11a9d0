#ifndef JMC_TERM_SCREENS_TUTORIAL_H
#define JMC_TERM_SCREENS_TUTORIAL_H

/* A guided first game of six moves. It is not saved. */
void tutorial_play(void);

#endif
