SCREEN_C = \
	src/screen/glide.c src/screen/help.c src/screen/losses.c src/screen/panel.c \
	src/screen/pieces.c src/screen/saving.c src/screen/screen.c src/screen/squares.c \
	src/screen/two_players.c src/screen/title.c

ENGINE_ASSEMBLY = \
	src/bbc/gfx/display.s src/bbc/gfx/draw.s src/bbc/gfx/piece.s src/bbc/gfx/step.s \
	src/bbc/gfx/text.s src/bbc/gfx/window.s

libjmc_a_SOURCES += $(SCREEN_C) \
	src/screen/art.h src/screen/gfx.h src/screen/help.h src/screen/losses.h \
	src/screen/machine.h src/screen/panel.h src/screen/pieces.h src/screen/saving.h \
	src/screen/screen.h src/screen/squares.h src/screen/two_players.h src/screen/title.h

EXTRA_DIST += $(ENGINE_ASSEMBLY) src/bbc/gfx/gfx.inc

SCREEN_6502_OBJECTS = \
	$(patsubst %,6502/%.o,$(basename $(SCREEN_C) $(ENGINE_ASSEMBLY) $(ART_C)))
