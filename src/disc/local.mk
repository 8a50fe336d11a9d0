libjmc_a_SOURCES += src/disc/dfs.c src/disc/dfs.h src/disc/saved_game.c src/disc/saved_game.h
