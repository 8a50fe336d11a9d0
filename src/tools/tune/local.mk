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
EXTRA_DIST += src/tools/tune/fit.sh
TUNE = src/tools/tune/tune$(EXEEXT)
weights:
	test -d fitting || $(MAKE) $(AM_MAKEFLAGS) bbc-weights
	$(MAKE) $(AM_MAKEFLAGS) $(TUNE)
	$(SHELL) $(srcdir)/src/tools/tune/fit.sh $(TUNE) fitting
	cp fitting/search.weights $(SEARCH_WEIGHTS)
	rm -r fitting

.PHONY: weights
