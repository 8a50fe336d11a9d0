/* The rules in a few paragraphs, for every front end's help. */
#ifndef JMC_TERM_WORDS_RULE_WORDS_H
#define JMC_TERM_WORDS_RULE_WORDS_H

typedef enum { TOPIC_AIM, TOPIC_MOVING, TOPIC_BATTLES, TOPIC_FLAG, TOPIC_END, TOPIC_COUNT } Topic;

const char *topic_heading(Topic topic);
const char *topic_words(Topic topic);

#endif
