/* The user's settings, and the file under $XDG_CONFIG_HOME that keeps them. */
#ifndef JMC_TERM_PREFERENCES_H
#define JMC_TERM_PREFERENCES_H

#include "base/error.h"
#include "record/notation.h"
#include "record/player_kind.h"
#include "term/words/text.h"

enum { PLAYER_NAME_SIZE = 49, EITHER_SIDE = SIDE_COUNT };

typedef struct {
    char name[PLAYER_NAME_SIZE];
    bool notebook;
    bool animation;
    bool ascii;

    /* For games that are started from the menu. */
    char opponent[PLAYER_NAME_SIZE]; /* the other person at this screen */
    PlayerKind level;
    Side side; /* or EITHER_SIDE */
    TimeControl clock;
    Rules rules;
} Preferences;

extern Preferences preferences;

typedef enum {
    SETTING_NAME,
    SETTING_OPPONENT,
    SETTING_LEVEL,
    SETTING_SIDE,
    SETTING_CLOCK,
    SETTING_RULES,
    SETTING_NOTEBOOK,
    SETTING_ANIMATION,
    SETTING_ASCII,
    SETTING_COUNT
} Setting;

/* With no file, the defaults stand. */
bool preferences_load(Error *error);

/* Changes that setting's line in the file, and no other. */
bool preferences_save(Setting setting, Error *error);

/* As the file has it. */
Phrase setting_value(Setting setting);

#endif
