libjmc_a_SOURCES += \
	src/session/clocks.c \
	src/session/computers.c \
	src/session/draft.c src/session/draft.h \
	src/session/econet.c src/session/econet.h \
	src/session/econet_file.c src/session/econet_file.h \
	src/session/friend.c src/session/friend.h \
	src/session/friend_record.c src/session/friend_record.h \
	src/session/local.c src/session/local.h \
	src/session/mail.c src/session/mail.h \
	src/session/match.c src/session/match.h \
	src/session/player_view.h \
	src/session/replay.c src/session/replay.h \
	src/session/retry.c src/session/retry.h \
	src/session/session.c src/session/session.h \
	src/session/state.h \
	src/session/stats.c src/session/stats.h \
	src/session/status.h \
	src/session/storage.c \
	src/session/summary.c src/session/summary.h \
	src/session/thinker.c src/session/thinker.h \
	src/session/tutorial.c src/session/tutorial.h
