libjmc_a_SOURCES += \
	src/player/elo.c src/player/elo.h \
	src/player/engine.c src/player/engine.h \
	src/player/external_engine.c src/player/external_engine.h \
	src/player/player.c src/player/player.h \
	src/player/protocol.c src/player/protocol.h

jmc_SOURCES += term/commands/engine.c term/commands/match.c
