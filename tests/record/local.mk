if HAVE_CRITERION
check_PROGRAMS += tests/record/record-test
TESTS += tests/record/record-test
tests_record_record_test_SOURCES = tests/record/file_test.c tests/record/fuzz_test.c \
	tests/record/armies.h tests/record/reading_test.c tests/record/saving_test.c
tests_record_record_test_CFLAGS = $(TEST_CFLAGS)
tests_record_record_test_LDADD = $(TEST_LINK)
endif

EXTRA_PROGRAMS += tests/record/check-bench
tests_record_check_bench_SOURCES = tests/record/check_bench.c
tests_record_check_bench_LDADD = $(JMC_LIBS)

BENCHMARKS += bench-check
bench-check: tests/record/check-bench$(EXEEXT)
	@$<
