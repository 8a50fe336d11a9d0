libjmc_a_SOURCES += \
	src/ai/notebook/armies.c src/ai/notebook/armies.h \
	src/ai/notebook/counts.c src/ai/notebook/counts.h \
	src/ai/notebook/evidence.c src/ai/notebook/evidence.h \
	src/ai/notebook/notebook.c src/ai/notebook/notebook.h \
	src/ai/notebook/odds.c src/ai/notebook/odds.h

jmc_SOURCES += term/commands/notes.c
