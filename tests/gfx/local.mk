EXTRA_DIST += \
	tests/gfx/bench.mjs tests/gfx/engine.test.mjs tests/gfx/full_game.mjs tests/gfx/full_probe.c \
	tests/gfx/handover.mjs tests/gfx/handover.test.mjs tests/gfx/measure.mjs tests/gfx/monitor.mjs \
	tests/gfx/probe.mjs tests/gfx/probe.c tests/gfx/tour.mjs

TESTS += tests/gfx/engine.test.mjs tests/gfx/handover.test.mjs

check_PROGRAMS += tests/gfx/exercise
tests_gfx_exercise_SOURCES = tests/gfx/exercise.c tests/gfx/exercise.h tests/gfx/exercise_main.c
tests_gfx_exercise_LDADD = $(JMC_LIBS)

if HAVE_CC65

# Linked as the disc's programs are, but never put on the disc.
6502/disc/PROBE: 6502/tests/gfx/probe.o 6502/tests/gfx/exercise.o
6502/disc/FPROBE: 6502/full/tests/gfx/full_probe.o 6502/full/tests/gfx/exercise.o
check_DATA += 6502/disc/PROBE 6502/disc/FPROBE jmc.ssd

bench-gfx: jmc$(EXEEXT) jmc.ssd 6502/disc/PROBE
	@$(RUN_EMULATED) $(srcdir)/tests/gfx/bench.mjs
BENCHMARKS += bench-gfx

endif
