libjmc_a_SOURCES += \
	src/core/battle.c src/core/battle.h \
	src/core/board.c src/core/board.h \
	src/core/game.c src/core/game.h \
	src/core/history.c src/core/history.h src/core/action.h \
	src/core/legal.c src/core/legal.h \
	src/core/moves.c src/core/moves.h \
	src/core/piece.c src/core/piece.h \
	src/core/platform.h \
	src/core/position.c src/core/position.h \
	src/core/random.c src/core/random.h src/core/random_seed.c \
	src/core/rules.h \
	src/core/setup.c src/core/setup.h src/core/stock.c \
	src/core/type_set.h \
	src/core/view.c src/core/view.h
