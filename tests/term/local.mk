if HAVE_CRITERION
# The terminal driver, which the network tests share.
check_LIBRARIES += tests/term/libpty.a
tests_term_libpty_a_CFLAGS = $(TEST_CFLAGS)
tests_term_libpty_a_SOURCES = tests/term/pty.c tests/term/pty.h

check_PROGRAMS += tests/term/term-test
TESTS += tests/term/term-test
tests_term_term_test_CFLAGS = $(TEST_CFLAGS)
tests_term_term_test_LDADD = tests/term/libpty.a $(TEST_LINK)
tests_term_term_test_SOURCES = \
	tests/term/computer_test.c \
	tests/term/display_test.c \
	tests/term/game_test.c \
	tests/term/graphics_test.c \
	tests/term/hand_over_test.c term/device/signals.c \
	tests/term/input_test.c term/screens/gate.c term/device/keys.c \
	tests/term/library_test.c \
	tests/term/memory_test.c \
	tests/term/player.c tests/term/player.h \
	tests/term/saving_test.c \
	tests/term/secrecy_test.c \
	tests/term/settings_test.c \
	tests/term/slow_link_test.c

check_DATA += generated/test-locales/ja_JP.UTF-8/LC_CTYPE
generated/test-locales/ja_JP.UTF-8/LC_CTYPE:
	$(AM_V_GEN)$(MKDIR_P) generated/test-locales && localedef -i ja_JP -f UTF-8 $(@D)

EXTRA_PROGRAMS += tests/term/term-bench
tests_term_term_bench_CFLAGS = $(TEST_CFLAGS)
tests_term_term_bench_LDADD = tests/term/libpty.a $(TEST_LINK)
tests_term_term_bench_SOURCES = tests/term/term_bench.c tests/term/player.c

BENCHMARKS += bench-terminal
bench-terminal: jmc tests/term/term-bench
	@$(AM_TESTS_ENVIRONMENT) tests/term/term-bench
endif

TESTS += tests/term/translation.test.sh
EXTRA_DIST += tests/term/translation.test.sh
