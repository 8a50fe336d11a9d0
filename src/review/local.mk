libjmc_a_SOURCES += \
	src/review/judgement.c src/review/judgement.h \
	src/review/motive.c src/review/motive.h \
	src/review/review.c src/review/review.h
