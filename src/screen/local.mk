SCREEN_C = \
	src/screen/glide.c src/screen/help.c src/screen/losses.c src/screen/panel.c \
	src/screen/pieces.c src/screen/saving.c src/screen/screen.c src/screen/squares.c \
	src/screen/two_players.c src/screen/title.c src/screen/words.c

FULL_SCREEN_C = \
	src/screen/full/board.c src/screen/full/card.c src/screen/full/formations.c \
	src/screen/full/ledger.c src/screen/full/local.c src/screen/full/motion.c \
	src/screen/full/pages.c src/screen/full/panel.c src/screen/full/screen.c \
	src/screen/full/title.c src/screen/full/two_players.c

ENGINE_ASSEMBLY = \
	src/bbc/gfx/display.s src/bbc/gfx/draw.s src/bbc/gfx/piece.s src/bbc/gfx/step.s \
	src/bbc/gfx/text.s src/bbc/gfx/window.s

libjmc_a_SOURCES += $(SCREEN_C) $(FULL_SCREEN_C) \
	src/screen/full/local.h src/screen/full/pages.h src/screen/full/parts.h \
	src/screen/full/screen.h src/screen/words.h \
	src/screen/art.h src/screen/gfx.h src/screen/help.h src/screen/losses.h \
	src/screen/machine.h src/screen/panel.h src/screen/pieces.h src/screen/saving.h \
	src/screen/screen.h src/screen/squares.h src/screen/two_players.h src/screen/title.h

EXTRA_DIST += $(ENGINE_ASSEMBLY) src/bbc/gfx/gfx.inc src/bbc/gfx/letters.s src/bbc/gfx/pairs.c

SCREEN_6502_OBJECTS = \
	$(patsubst %,6502/%.o,$(basename $(SCREEN_C) $(ENGINE_ASSEMBLY) $(ART_C)))
