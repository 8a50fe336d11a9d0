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
	src/ai/search/curves.h \
	src/ai/search/formation.c src/ai/search/formation.h \
	src/ai/search/geometry.c src/ai/search/geometry.h \
	src/ai/search/hot.h \
	src/ai/search/layer.h \
	src/ai/search/likelihood.c src/ai/search/likelihood.h \
	src/ai/search/looks.c src/ai/search/looks.h \
	src/ai/search/model.h \
	src/ai/search/policy.c src/ai/search/policy.h \
	src/ai/search/policy_net.h \
	src/ai/search/recall.c src/ai/search/recall.h \
	src/ai/search/rollout.c src/ai/search/rollout.h \
	src/ai/search/routes.c src/ai/search/routes.h \
	src/ai/search/search.c src/ai/search/search.h \
	src/ai/search/signs.c src/ai/search/signs.h \
	src/ai/search/stakes.h \
	src/ai/search/value.c src/ai/search/value.h \
	src/ai/search/workers.c src/ai/search/workers.h \
	src/ai/search/world.c src/ai/search/world.h

# The model is a library of its own, so that the tuner can be built when no model fits the code.
SEARCH_WEIGHTS = $(srcdir)/src/ai/search/search.weights
EXTRA_DIST += src/ai/search/search.weights
noinst_LIBRARIES += libweights.a
nodist_libweights_a_SOURCES = generated/search_weights.c

generated/search_weights.c: $(SEARCH_WEIGHTS) src/tools/tune/embed$(EXEEXT)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)src/tools/tune/embed $< > $@.new
	@mv $@.new $@
