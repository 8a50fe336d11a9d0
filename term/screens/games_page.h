#ifndef JMC_TERM_SCREENS_GAMES_PAGE_H
#define JMC_TERM_SCREENS_GAMES_PAGE_H

#include <stdbool.h>

/* Lists the library's games, with only what is public about each. Gives the path of the chosen
 * one, in PATH_MAX bytes, or returns false. */
bool games_page(char *path);

#endif
