if HAVE_CRITERION
check_PROGRAMS += tests/session/session-test
TESTS += tests/session/session-test
tests_session_session_test_CFLAGS = $(TEST_CFLAGS)
tests_session_session_test_LDADD = $(TEST_LINK)
tests_session_session_test_SOURCES = tests/session/clock_test.c tests/session/fairness_test.c \
	tests/session/games.c tests/session/games.h tests/session/line_test.c \
	tests/session/session_test.c
endif

TESTS += tests/session/leak.sh
EXTRA_DIST += tests/session/leak.sh
