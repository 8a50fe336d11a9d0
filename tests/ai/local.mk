EXTRA_DIST += tests/ai/level_probe.c tests/ai/strength.sh

EXTRA_PROGRAMS += tests/ai/search-bench
tests_ai_search_bench_LDADD = $(JMC_LIBS)
tests_ai_search_bench_SOURCES = tests/ai/search_bench.c tests/ai/games.c tests/ai/playout.c

BENCHMARKS += bench-search
bench-search: tests/ai/search-bench$(EXEEXT)
	@$<

# The table in docs/computer.md. It takes too long to be part of `make bench`.
strength: jmc$(EXEEXT) src/tools/sparring/spar$(EXEEXT) src/tools/tune/try$(EXEEXT)
	@$(SHELL) $(srcdir)/tests/ai/strength.sh

.PHONY: strength

if HAVE_CRITERION
check_PROGRAMS += tests/ai/ai-test
TESTS += tests/ai/ai-test
tests_ai_ai_test_CFLAGS = $(TEST_CFLAGS)
tests_ai_ai_test_LDADD = src/tools/tune/libtune.a $(TEST_LINK)
tests_ai_ai_test_SOURCES = tests/ai/belief_test.c tests/ai/bitboard_test.c tests/ai/brain_test.c \
	tests/ai/analysis_test.c tests/ai/policy_test.c tests/ai/tactics_test.c tests/ai/tune_test.c \
	tests/ai/conduct_test.c tests/ai/strength_test.c \
	tests/ai/bbc_test.c src/tools/sparring/rush.c \
	tests/ai/games.c tests/ai/games.h tests/ai/playout.c tests/ai/playout.h \
	tests/ai/samples.c tests/ai/samples.h

if HAVE_CC65
check_PROGRAMS += tests/ai/sim65-test
check_DATA += 6502/tests/ai/level_probe
TESTS += tests/ai/sim65-test
tests_ai_sim65_test_CFLAGS = $(TEST_CFLAGS)
tests_ai_sim65_test_LDADD = $(TEST_LINK)
tests_ai_sim65_test_SOURCES = tests/ai/sim65_test.c tests/ai/games.c tests/ai/samples.c

6502/tests/ai/level_probe: 6502/tests/ai/level_probe.o $(PROBED_CORE:%=6502/src/core/%.o) \
		6502/src/ai/easy.o 6502/src/ai/easy_formation.o 6502/src/ai/easy_memory.o \
		$(BBC_LEVEL:%.c=6502/%.o) 6502/src/play/dossier.o
	$(AM_V_GEN)$(LD65) -t sim6502 -o $@ $^ sim6502.lib
endif
endif
