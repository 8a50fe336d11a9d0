jmc_SOURCES += \
	term/words/text.c term/words/text.h \
	term/words/words.c term/words/words.h
