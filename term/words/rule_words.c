#include "term/words/rule_words.h"

#include "term/words/text.h"

static const struct {
    const char *heading;
    const char *words;
} topics[TOPIC_COUNT] = {
    [TOPIC_AIM] = {N_("The aim"),
                   N_("Bring an officer into the enemy's headquarters (HQ), the wide square on its "
                      "back rank. The officers are the three generals, the two colonels and the "
                      "major.")},
    [TOPIC_MOVING] =
        {N_("Moving"),
         N_("Red starts, and each turn moves one piece. Most pieces step one square "
            "forward, back or sideways. Tanks and cavalry may charge two ahead, engineers "
            "slide, planes fly, and mines and the flag never move. Only a plane crosses "
            "the river without a bridge.")},
    [TOPIC_BATTLES] =
        {N_("Battles"),
         N_("You never see the enemy's pieces. Move onto one, and the referee removes the "
            "weaker, or both if they are equal, and names neither. The spy beats the "
            "general. Only a plane or an engineer beats a mine.")},
    [TOPIC_END] = {N_("The end"),
                   N_("You win when one of your officers stands in the enemy's HQ, or when the "
                      "enemy has no piece that can move. 100 moves in a row without a battle are a "
                      "draw. Then both armies are shown.")},
    [TOPIC_FLAG] = {N_("The flag"),
                    N_("The flag fights as the friendly piece directly behind it. With none there, "
                       "it loses to everything. Losing the flag does not end the game.")},
};

const char *topic_heading(Topic topic)
{
    return _(topics[topic].heading);
}

const char *topic_words(Topic topic)
{
    return _(topics[topic].words);
}
