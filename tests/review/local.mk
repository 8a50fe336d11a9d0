EXTRA_PROGRAMS += tests/review/calibration
tests_review_calibration_LDADD = $(JMC_LIBS)
tests_review_calibration_SOURCES = tests/review/calibration.c

# The table in docs/review.md. It takes too long to be part of `make bench`.
calibration: tests/review/calibration$(EXEEXT)
	@$< $(or $(GAMES),500) $(or $(STRIDE),29) $(or $(SEED),1000)

.PHONY: calibration

if HAVE_CRITERION
check_PROGRAMS += tests/review/review-test
TESTS += tests/review/review-test
tests_review_review_test_CFLAGS = $(TEST_CFLAGS)
tests_review_review_test_LDADD = tests/term/libpty.a $(TEST_LINK)
tests_review_review_test_SOURCES = tests/review/review_test.c tests/review/screen_test.c \
	tests/term/player.c
endif
