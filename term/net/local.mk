jmc_SOURCES += \
	term/net/choose_file.c term/net/choose_file.h \
	term/net/command.c term/net/command.h \
	term/net/computer.c term/net/computer.h \
	term/net/headless.c term/net/headless.h \
	term/net/menu.c term/net/menu.h \
	term/net/netgame.c term/net/netgame.h \
	term/net/screen.c term/net/screen.h \
	term/net/words.c term/net/words.h
