jmc_SOURCES += \
	term/screens/copy_page.c term/screens/copy_page.h \
	term/screens/econet_screen.c term/screens/econet_screen.h \
	term/screens/export_page.c term/screens/export_page.h \
	term/screens/formations.c term/screens/formations.h \
	term/screens/formations_page.c term/screens/formations_page.h \
	term/screens/friend_screen.c term/screens/friend_screen.h \
	term/screens/game_frame.c \
	term/screens/game_friend.c \
	term/screens/game_keys.c \
	term/screens/game_screen.c term/screens/game_screen.h \
	term/screens/game_state.h \
	term/screens/games_page.c term/screens/games_page.h \
	term/screens/gate.c term/screens/gate.h \
	term/screens/help.c term/screens/help.h \
	term/screens/notebook_page.c term/screens/notebook_page.h \
	term/screens/replay_screen.c term/screens/replay_screen.h \
	term/screens/replay_state.h \
	term/screens/review_panel.c term/screens/review_panel.h \
	term/screens/review_screen.c term/screens/review_screen.h \
	term/screens/settings_page.c term/screens/settings_page.h \
	term/screens/setup_editor.c term/screens/setup_editor.h \
	term/screens/shelf_page.c term/screens/shelf_page.h \
	term/screens/stats_page.c term/screens/stats_page.h \
	term/screens/title_page.c term/screens/title_page.h
