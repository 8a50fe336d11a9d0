libjmc_a_SOURCES += \
	src/play/arrange.c src/play/arrange.h \
	src/play/dossier.c src/play/dossier.h \
	src/play/formations.h \
	src/play/hotseat.c src/play/hotseat.h \
	src/play/input.h \
	src/play/recall.c src/play/recall.h \
	src/play/save.c src/play/save.h \
	src/play/scoresheet.c src/play/scoresheet.h src/play/scoresheet_check.c \
	src/play/seat.c src/play/seat.h
