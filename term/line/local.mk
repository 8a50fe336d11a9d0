jmc_SOURCES += \
	term/line/describe.c \
	term/line/friend.c \
	term/line/input.c term/line/input.h \
	term/line/line_game.c term/line/line_game.h \
	term/line/orders.c \
	term/line/state.h
