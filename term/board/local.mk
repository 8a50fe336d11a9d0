jmc_SOURCES += \
	term/board/bbc_view.c term/board/bbc_view.h \
	term/board/board.c term/board/board.h \
	term/board/frame.c term/board/frame.h \
	term/board/layout.c term/board/layout.h \
	term/board/motion.c term/board/motion.h \
	term/board/move_list.c term/board/move_list.h \
	term/board/notes.c term/board/notes.h \
	term/board/panel.c term/board/panel.h \
	term/board/tile.c term/board/tile.h \
	term/board/type_heads.c term/board/type_heads.h
