# Release 1.0.0, pinned from outside. It wrote everything in files/: never write those anew.

RELEASE_TESTS = tests/release/commands.sh tests/release/disc.test.mjs \
	tests/release/econet.test.mjs tests/release/games.host.mjs tests/release/packets.host.mjs
TESTS += $(RELEASE_TESTS)
EXTRA_DIST += $(RELEASE_TESTS) tests/release/build.sh tests/release/commands.txt \
	tests/release/ends.mjs tests/release/engine.sh tests/release/files tests/release/release.mjs

if HAVE_CRITERION
check_PROGRAMS += tests/release/screen-test
TESTS += tests/release/screen-test
tests_release_screen_test_CFLAGS = $(TEST_CFLAGS)
tests_release_screen_test_LDADD = tests/term/libpty.a $(TEST_LINK)
tests_release_screen_test_SOURCES = tests/release/screen_test.c
endif

# The log of each test that imports release.mjs.
NEEDS_RELEASE = tests/release/disc.test.log tests/release/econet.test.log \
	tests/release/games.host.log
$(NEEDS_RELEASE): | release-build

release-build:
	@$(AM_TESTS_ENVIRONMENT) $(SHELL) $(srcdir)/tests/release/build.sh release-1.0.0

clean-local: clean-release
clean-release:
	rm -rf release-1.0.0

.PHONY: release-build clean-release
