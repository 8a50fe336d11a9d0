noinst_LIBRARIES += src/tools/tune/libtune.a
src_tools_tune_libtune_a_SOURCES = src/tools/sparring/rush.c \
	src/tools/tune/gradient.c src/tools/tune/gradient.h \
	src/tools/tune/habit.c src/tools/tune/habit.h \
	src/tools/tune/league.c src/tools/tune/league.h \
	src/tools/tune/lesson.c src/tools/tune/lesson.h \
	src/tools/tune/opening.c src/tools/tune/opening.h \
	src/tools/tune/optimiser.c src/tools/tune/optimiser.h \
	src/tools/tune/origin.c src/tools/tune/origin.h \
	src/tools/tune/report.c src/tools/tune/report.h \
	src/tools/tune/script.c src/tools/tune/script.h \
	src/tools/tune/selfplay.c src/tools/tune/selfplay.h \
	src/tools/tune/style.c src/tools/tune/style.h \
	src/tools/tune/tally.c src/tools/tune/tally.h \
	src/tools/tune/trainer.c src/tools/tune/trainer.h \
	src/tools/tune/weights.c src/tools/tune/weights.h

noinst_PROGRAMS += src/tools/tune/embed src/tools/tune/try src/tools/tune/tune
src_tools_tune_embed_SOURCES = src/tools/tune/embed.c src/tools/tune/weights.c \
	src/base/error.c src/base/utf8.c
src_tools_tune_try_SOURCES = src/tools/tune/try.c
src_tools_tune_try_LDADD = src/tools/tune/libtune.a libjmc.a $(SODIUM_LIBS)
src_tools_tune_tune_SOURCES = src/tools/tune/tune.c
src_tools_tune_tune_LDADD = src/tools/tune/libtune.a libjmc.a

# Fits every model from nothing, and replaces the weights in the source folder. The search's league
# has the level bbc in it, so that comes first. After an interruption, run it again: it goes on from
# the stages that it finds in fitting/.
TUNE = src/tools/tune/tune$(EXEEXT)
weights:
	test -d fitting || $(MAKE) $(AM_MAKEFLAGS) bbc-weights
	$(MAKE) $(AM_MAKEFLAGS) $(TUNE)
	$(MKDIR_P) fitting
	test -e fitting/1 || $(TUNE) -g 2000000 -r 0.015 -s 1 fitting/1
	test -e fitting/2 || $(TUNE) -f fitting/1 -d -g 600000 -r 0.008 -s 2 fitting/2
	test -e fitting/3 || $(TUNE) -a fitting/2 -g 500000 -r 0.02 -s 3 fitting/3
	test -e fitting/4 || $(TUNE) -f fitting/2 -w fitting/3 -g 300000 -r 0.008 -s 4 fitting/4
	test -e fitting/5 || $(TUNE) -f fitting/4 -v -g 600000 -r 0.012 -s 5 fitting/5
	test -e fitting/6 || $(TUNE) -f fitting/5 -p -g 2000000 -r 0.008 -s 6 fitting/6
	test -e fitting/7 || $(TUNE) -f fitting/6 -u -g 300000 -r 0.01 -s 7 fitting/7
	cp fitting/7 $(SEARCH_WEIGHTS)
	rm -r fitting

.PHONY: weights
