if HAVE_CRITERION
check_PROGRAMS += tests/player/player-test
TESTS += tests/player/player-test
tests_player_player_test_CFLAGS = $(TEST_CFLAGS)
tests_player_player_test_LDADD = $(TEST_LINK)
tests_player_player_test_SOURCES = tests/player/elo_test.c tests/player/engine_test.c \
	tests/player/external_engine_test.c tests/player/match_test.c \
	tests/player/scripts.c tests/player/scripts.h
endif
