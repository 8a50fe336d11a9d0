TEST_LINK = tests/support/libsupport.a $(JMC_LIBS) $(TEST_LIBS)

AM_TESTS_ENVIRONMENT = export JMC='$(abs_top_builddir)/jmc' JMC_SRCDIR='$(abs_top_srcdir)' \
	JMC_BUILDDIR='$(abs_top_builddir)' JMC_HAVE_CC65=$(have_cc65) \
	XDG_CONFIG_HOME='$(abs_top_builddir)/tests/no-settings';
TEST_EXTENSIONS = .mjs .sh
MJS_LOG_COMPILER = $(SHELL) $(top_srcdir)/tests/support/run-emulated.sh
SH_LOG_COMPILER = $(SHELL)

# Runs a benchmark script as the tests are run.
RUN_EMULATED = $(AM_TESTS_ENVIRONMENT) $(MJS_LOG_COMPILER)

check_LIBRARIES = tests/support/libsupport.a
tests_support_libsupport_a_CFLAGS = $(TEST_CFLAGS)
tests_support_libsupport_a_SOURCES = tests/support/support.c tests/support/support.h \
	tests/support/mutate.c tests/support/mutate.h tests/support/sheet.c tests/support/sheet.h

EXTRA_DIST += tests/vectors tests/package.json tests/package-lock.json \
	tests/support/run-emulated.sh

TESTS += tests/manual.sh
EXTRA_DIST += tests/manual.sh tests/.npmrc tests/eslint.config.mjs

include tests/core/local.mk
include tests/play/local.mk
include tests/record/local.mk
include tests/disc/local.mk
include tests/preview/local.mk
include tests/ai/local.mk
include tests/notebook/local.mk
include tests/player/local.mk
include tests/session/local.mk
include tests/net/local.mk
include tests/peer/local.mk
include tests/term/local.mk
include tests/review/local.mk
include tests/bbc/local.mk
include tests/econet/local.mk
include tests/vcs/local.mk
include tests/release/local.mk
