jmc_SOURCES += \
	term/words/friend_words.c term/words/friend_words.h \
	term/words/link_words.c term/words/link_words.h \
	term/words/review_words.c term/words/review_words.h \
	term/words/status_words.c term/words/status_words.h \
	term/words/text.c term/words/text.h \
	term/words/words.c term/words/words.h
jmc_SOURCES += term/words/rule_words.c term/words/rule_words.h
