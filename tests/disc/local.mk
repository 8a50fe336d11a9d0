if HAVE_CRITERION
check_PROGRAMS += tests/disc/disc-test
TESTS += tests/disc/disc-test
tests_disc_disc_test_SOURCES = tests/disc/disc_test.c tests/disc/image_test.c
tests_disc_disc_test_CFLAGS = $(TEST_CFLAGS)
tests_disc_disc_test_LDADD = $(TEST_LINK)
endif
