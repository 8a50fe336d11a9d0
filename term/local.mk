jmc_SOURCES += term/main.c term/cli.c term/cli.h term/commands/commands.h \
	term/commands/check.c term/commands/disc.c term/commands/moves.c term/commands/perft.c \
	term/commands/review.c term/commands/show.c
jmc_SOURCES += term/preferences.c term/preferences.h term/commands/stats.c
jmc_SOURCES += term/commands/menu.c term/commands/play.c term/commands/replay.c \
	term/commands/host.c term/commands/join.c term/commands/load.c \
	term/commands/econet_command.c term/commands/econet_command.h
jmc_SOURCES += term/commands/post.c term/commands/live.c \
	term/commands/friend_command.c term/commands/friend_command.h

completionsdir = $(datadir)/bash-completion/completions
dist_completions_DATA = term/completion/jmc

include term/po/local.mk
include term/words/local.mk
include term/device/local.mk
include term/widgets/local.mk
include term/board/local.mk
include term/screens/local.mk
include term/line/local.mk

# The front end, in which core/game.h refuses to be included.
term/words/%.o term/device/%.o term/widgets/%.o term/board/%.o term/screens/%.o term/line/%.o: \
	AM_CPPFLAGS += -DJMC_FRONT_END
