EXTRA_PROGRAMS += tests/review/calibration
tests_review_calibration_LDADD = $(JMC_LIBS)
tests_review_calibration_SOURCES = tests/review/calibration.c

# The table in docs/review.md. It takes too long to be part of `make bench`.
calibration: tests/review/calibration$(EXEEXT)
	@$< $(or $(GAMES),500) $(or $(STRIDE),15)

.PHONY: calibration
