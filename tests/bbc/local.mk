BBC_TESTS = \
	tests/bbc/break.test.mjs tests/bbc/editions.test.mjs tests/bbc/filing.test.mjs \
	tests/bbc/game.test.mjs tests/bbc/joystick.test.mjs tests/bbc/machines.test.mjs \
	tests/bbc/menu.test.mjs tests/bbc/neighbours.test.mjs tests/bbc/saving.test.mjs \
	tests/bbc/full.test.mjs tests/bbc/full_twin.test.mjs \
	tests/bbc/solo.test.mjs tests/bbc/traps.test.mjs tests/bbc/twin.test.mjs

TESTS += $(BBC_TESTS)

EXTRA_DIST += $(BBC_TESTS) tests/bbc/bench.mjs \
	tests/bbc/harness/beeb.mjs tests/bbc/harness/display.mjs tests/bbc/harness/game.mjs \
	tests/bbc/harness/host.mjs tests/bbc/harness/keyboard.mjs tests/bbc/harness/png.mjs \
	tests/bbc/harness/citizen.mjs tests/bbc/harness/images.mjs tests/bbc/harness/processor.mjs \
	tests/bbc/harness/programs.mjs tests/bbc/harness/shortcut.mjs tests/bbc/harness/solo.mjs \
	tests/bbc/shrink/clear.s tests/bbc/shrink/shrink-test.sh tests/bbc/shrink/sim65.cfg

tests_bbc_shrink_corners_SOURCES = tests/bbc/shrink/corners.c tests/bbc/shrink/report.h
tests_bbc_shrink_games_SOURCES = tests/bbc/shrink/games.c tests/bbc/shrink/report.h
tests_bbc_shrink_games_LDADD = $(JMC_LIBS)

if HAVE_CRITERION
check_PROGRAMS += tests/bbc/save-test
TESTS += tests/bbc/save-test
tests_bbc_save_test_SOURCES = tests/bbc/save_test.c
tests_bbc_save_test_CFLAGS = $(TEST_CFLAGS)
tests_bbc_save_test_LDADD = $(TEST_LINK)
endif

if HAVE_CC65

TESTS += tests/bbc/shrink/shrink-test.sh
check_PROGRAMS += tests/bbc/shrink/corners tests/bbc/shrink/games
check_DATA += 6502/tests/bbc/shrink/corners.o 6502/tests/bbc/shrink/games.o

bench-solo: jmc.ssd
	@$(RUN_EMULATED) $(srcdir)/tests/bbc/bench.mjs
BENCHMARKS += bench-solo

endif
