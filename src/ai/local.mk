BBC_LEVEL = src/ai/bbc/choose.c src/ai/bbc/formation.c src/ai/bbc/odds.c src/ai/bbc/weights.c

libjmc_a_SOURCES += \
	src/ai/analysis.c src/ai/analysis.h \
	$(BBC_LEVEL) src/ai/bbc.h src/ai/bbc/parts.h src/ai/bbc/weights.h \
	src/ai/brain.c src/ai/brain.h \
	src/ai/easy.c src/ai/easy.h src/ai/easy_formation.c src/ai/easy_memory.c \
	src/ai/rng.h \
	src/ai/search/belief.c src/ai/search/belief.h \
	src/ai/search/bitboard.c src/ai/search/bitboard.h \
	src/ai/search/conduct.c src/ai/search/conduct.h \
	src/ai/search/crew.c src/ai/search/crew.h \
	src/ai/search/errands.c src/ai/search/errands.h \
	src/ai/search/formation.c src/ai/search/formation.h \
	src/ai/search/geometry.c src/ai/search/geometry.h \
	src/ai/search/hot.h \
	src/ai/search/layer.h \
	src/ai/search/looks.c src/ai/search/looks.h \
	src/ai/search/model.c src/ai/search/model.h src/ai/search/normal.inc src/ai/search/hard.inc \
	src/ai/search/nuance.c src/ai/search/nuance.h \
	src/ai/search/policy.c src/ai/search/policy.h \
	src/ai/search/recall.c src/ai/search/recall.h \
	src/ai/search/rollout.c src/ai/search/rollout.h \
	src/ai/search/search.c src/ai/search/search.h \
	src/ai/search/stakes.h \
	src/ai/search/value.c src/ai/search/value.h \
	src/ai/search/world.c src/ai/search/world.h

noinst_PROGRAMS += src/ai/tune/tune
src_ai_tune_tune_LDADD = $(JMC_LIBS)
src_ai_tune_tune_SOURCES = src/ai/tune/tune.c \
	src/ai/tune/gradient.c src/ai/tune/gradient.h \
	src/ai/tune/lesson.c src/ai/tune/lesson.h \
	src/ai/tune/optimiser.c src/ai/tune/optimiser.h \
	src/ai/tune/origin.c src/ai/tune/origin.h \
	src/ai/tune/selfplay.c src/ai/tune/selfplay.h \
	src/ai/tune/temper.c src/ai/tune/temper.h
