# What only the build or a developer runs.

include src/tools/shrink/local.mk
include src/tools/tune/local.mk

noinst_PROGRAMS += src/tools/mkssd
src_tools_mkssd_SOURCES = src/tools/mkssd.c
src_tools_mkssd_LDADD = libjmc.a

noinst_PROGRAMS += src/tools/art/compile-art
src_tools_art_compile_art_SOURCES = \
	src/tools/art/encode.c src/tools/art/encode.h \
	src/tools/art/main.c \
	src/tools/art/sheet.c src/tools/art/sheet.h

noinst_PROGRAMS += src/tools/sparring/spar
src_tools_sparring_spar_LDADD = $(JMC_LIBS)
src_tools_sparring_spar_SOURCES = src/tools/sparring/main.c \
	src/tools/sparring/odds.c src/tools/sparring/odds.h \
	src/tools/sparring/rush.c src/tools/sparring/rush.h \
	src/tools/sparring/style.c src/tools/sparring/style.h \
	src/tools/sparring/tactics.c

noinst_PROGRAMS += src/tools/fit_bbc/fit-bbc
src_tools_fit_bbc_fit_bbc_LDADD = libjmc.a
src_tools_fit_bbc_fit_bbc_SOURCES = src/tools/fit_bbc/main.c src/tools/sparring/rush.c

# Fits the level `bbc` from nothing, and replaces its weights in the source folder.
bbc-weights: src/tools/fit_bbc/fit-bbc$(EXEEXT)
	$< 240000 1 >bbc-weights.c
	mv bbc-weights.c $(srcdir)/src/ai/bbc/weights.c

.PHONY: bbc-weights
