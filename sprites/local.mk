# Each file of art becomes a C file, and so an object that a program links only if it needs it.

ART_C = generated/art_board.c generated/art_font.c generated/art_icons.c generated/art_letters.c \
	generated/art_logo.c generated/art_scenery.c generated/art_shells.c

nodist_libjmc_a_SOURCES += $(ART_C)
EXTRA_DIST += sprites/board.txt sprites/font.txt sprites/icons.txt sprites/letters.txt \
	sprites/logo.txt sprites/scenery.txt sprites/shells.txt

$(ART_C): generated/art_%.c: $(srcdir)/sprites/%.txt src/tools/art/compile-art$(EXEEXT)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)src/tools/art/compile-art $* $< > $@.new
	@mv $@.new $@
