# One Makefile for the whole tree. Each folder adds to these lists in its own local.mk.

# POSIX.1-2008 and no more: see src/base/extensions.h.
AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(top_srcdir)/src -I$(top_srcdir) -I$(top_builddir)/generated \
	-DPKGDATADIR='"$(pkgdatadir)"' -DLOCALEDIR='"$(localedir)"' \
	$(CURSES_CFLAGS) $(PNG_CFLAGS) $(SODIUM_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS)

bin_PROGRAMS = jmc
noinst_PROGRAMS =
noinst_LIBRARIES = libjmc.a
check_PROGRAMS =
check_DATA =
EXTRA_PROGRAMS =
TESTS =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = LICENSE README.md docs quickstart
dist_pkgdata_DATA = docs/sample.jmc
dist_man6_MANS = docs/jmc.6

# Everything under src and preview.
libjmc_a_SOURCES =
nodist_libjmc_a_SOURCES =
JMC_LIBS = libjmc.a libweights.a $(PNG_LIBS) $(SODIUM_LIBS)

jmc_SOURCES =
jmc_LDADD = $(JMC_LIBS) $(CURSES_LIBS)

# Phony targets that print "name value" lines.
BENCHMARKS =

include src/base/local.mk
include src/core/local.mk
include src/play/local.mk
include src/record/local.mk
include src/disc/local.mk
include src/screen/local.mk
include src/ai/local.mk
include src/ai/notebook/local.mk
include src/review/local.mk
include src/player/local.mk
include src/net/local.mk
include src/peer/local.mk
include src/session/local.mk
include src/bbc/cc65.mk
include src/bbc/local.mk
include src/bbc/econet/local.mk
include src/vcs/local.mk
include src/tools/local.mk
include sprites/local.mk
include preview/local.mk
include term/local.mk
include tests/local.mk

# One at a time, so that no benchmark is timed against another.
bench: all
	@for target in $(BENCHMARKS); do $(MAKE) -s $(AM_MAKEFLAGS) $$target || exit; done

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(docdir)/images'
	$(INSTALL_DATA) $(srcdir)/docs/*.md '$(DESTDIR)$(docdir)'
	$(INSTALL_DATA) $(srcdir)/docs/images/* '$(DESTDIR)$(docdir)/images'

uninstall-local:
	cd $(srcdir)/docs && for page in *.md images/*; do rm -f "$(DESTDIR)$(docdir)/$$page"; done

installcheck-local:
	cd / && '$(DESTDIR)$(bindir)/jmc' check '$(DESTDIR)$(pkgdatadir)/sample.jmc'

clean-local:
	rm -rf 6502 generated

.PHONY: bench $(BENCHMARKS)
