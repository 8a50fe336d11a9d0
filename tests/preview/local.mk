if HAVE_CRITERION
check_PROGRAMS += tests/preview/preview-test
TESTS += tests/preview/preview-test
tests_preview_preview_test_SOURCES = tests/preview/art_test.c tests/preview/screen_test.c \
	tests/preview/shot_test.c tests/preview/full_test.c \
	tests/preview/fixture.c tests/preview/fixture.h
tests_preview_preview_test_CFLAGS = $(TEST_CFLAGS)
tests_preview_preview_test_LDADD = $(TEST_LINK)
endif

include tests/gfx/local.mk
