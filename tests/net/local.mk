if HAVE_CRITERION
check_PROGRAMS += tests/net/net-test
TESTS += tests/net/net-test

tests_net_net_test_CFLAGS = $(TEST_CFLAGS)
tests_net_net_test_LDADD = tests/term/libpty.a $(TEST_LINK)
tests_net_net_test_SOURCES = \
	tests/net/commands.c tests/net/door.c tests/net/faults.c tests/net/noise.c \
	tests/net/terminals.c tests/net/trust.c \
	tests/net/background.c tests/net/background.h \
	tests/net/plain.c tests/net/plain.h \
	tests/net/wire.c tests/net/wire.h
endif

EXTRA_DIST += tests/net/older
