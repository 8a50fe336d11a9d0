if HAVE_CRITERION
check_PROGRAMS += tests/play/play-test
TESTS += tests/play/play-test
tests_play_play_test_SOURCES = tests/play/dossier_test.c tests/play/hotseat_test.c
tests_play_play_test_CFLAGS = $(TEST_CFLAGS)
tests_play_play_test_LDADD = $(TEST_LINK)
endif
