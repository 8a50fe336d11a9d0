/* The commands of jmc, one to a file. */
#ifndef JMC_TERM_COMMANDS_H
#define JMC_TERM_COMMANDS_H

#include "record/record.h"
#include "term/cli.h"

extern const Command command_menu;
extern const Command command_play;
extern const Command command_replay;
extern const Command command_review;
extern const Command command_stats;
extern const Command command_post;
extern const Command command_live;
extern const Command command_host;
extern const Command command_join;
extern const Command command_check;
extern const Command command_moves;
extern const Command command_show;
extern const Command command_notes;
extern const Command command_perft;
extern const Command command_shot;
extern const Command command_sprites;
extern const Command command_disc;
extern const Command command_engine;
extern const Command command_match;

/* Loads the record named by the first operand and reads --ply, or prints why not. */
bool cli_load(const Arguments *arguments, Record *record, uint16_t *ply);
/* The same for the referee's tools, which need both armies. */
bool cli_load_truth(const Arguments *arguments, Game *game);
/* Says where a game was saved, unless the player named that file. A rematch has a new one. */
void cli_tell_path(const Arguments *arguments, const char *path);

#endif
