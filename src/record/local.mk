libjmc_a_SOURCES += \
	src/record/apply.c src/record/apply.h \
	src/record/blame.c src/record/blame.h \
	src/record/document.c src/record/document.h \
	src/record/fold.c src/record/fold.h \
	src/record/formation.c src/record/formation.h \
	src/record/library.c src/record/library.h \
	src/record/name.c src/record/name.h \
	src/record/notation.c src/record/notation.h \
	src/record/outline.c src/record/outline.h \
	src/record/peer_state.c src/record/peer_state.h \
	src/record/player_kind.c src/record/player_kind.h \
	src/record/position.c src/record/position.h \
	src/record/read.c \
	src/record/read_keywords.c src/record/read_keywords.h \
	src/record/read_moves.c src/record/read_moves.h \
	src/record/read_rows.c src/record/read_rows.h \
	src/record/reader.c src/record/reader.h \
	src/record/record.c src/record/record.h \
	src/record/record_file.c src/record/record_file.h \
	src/record/record_text.h \
	src/record/write.c
libjmc_a_SOURCES += src/record/typed_line.c src/record/typed_line.h
libjmc_a_SOURCES += src/record/guard.c src/record/guard.h
