libjmc_a_SOURCES += src/disc/dfs.c src/disc/dfs.h src/disc/disc_image.c src/disc/disc_image.h \
	src/disc/image_kind.c src/disc/image_kind.h src/disc/saved_game.c src/disc/saved_game.h
