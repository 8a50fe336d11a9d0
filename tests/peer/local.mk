if HAVE_CRITERION
check_PROGRAMS += tests/peer/protocol-test
TESTS += tests/peer/protocol-test
tests_peer_protocol_test_CFLAGS = $(TEST_CFLAGS)
tests_peer_protocol_test_LDADD = $(TEST_LINK)
tests_peer_protocol_test_SOURCES = \
	tests/peer/cheat_test.c tests/peer/fuzz_test.c tests/peer/games_test.c \
	tests/peer/letter_test.c tests/peer/secrecy_test.c tests/peer/vectors_test.c \
	tests/peer/pair.c tests/peer/pair.h

check_PROGRAMS += tests/peer/friend-test
TESTS += tests/peer/friend-test
tests_peer_friend_test_CFLAGS = $(TEST_CFLAGS)
tests_peer_friend_test_LDADD = tests/term/libpty.a $(TEST_LINK)
tests_peer_friend_test_SOURCES = \
	tests/peer/live_test.c tests/peer/post_test.c tests/peer/screen_test.c \
	tests/net/background.c tests/peer/pair.c tests/term/player.c
endif

EXTRA_PROGRAMS += tests/peer/peer-bench
tests_peer_peer_bench_SOURCES = tests/peer/peer_bench.c tests/peer/pair.c tests/peer/pair.h
tests_peer_peer_bench_LDADD = $(JMC_LIBS)

BENCHMARKS += bench-peer
bench-peer: tests/peer/peer-bench$(EXEEXT)
	@$<
