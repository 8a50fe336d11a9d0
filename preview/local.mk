libjmc_a_SOURCES += \
	preview/animation.c preview/animation.h \
	preview/camera.c preview/camera.h \
	preview/film.c preview/film.h \
	preview/formation_file.c \
	preview/full.c \
	preview/gallery.c preview/gallery.h \
	preview/gfx.c \
	preview/image.c preview/image.h \
	preview/keys.c preview/keys.h \
	preview/machine.c \
	preview/preview.c preview/preview.h \
	preview/text.c

jmc_SOURCES += term/commands/shot.c term/commands/sprites.c term/output.c term/output.h

# For whoever edits the art: all of it, and a game. The first is opened if there is a desktop.
preview: jmc$(EXEEXT)
	./jmc sprites -o preview-sprites.png
	./jmc shot $(srcdir)/tests/vectors/games/middle-2.jmc --view red -o preview-game.png
	./jmc shot $(srcdir)/tests/vectors/games/middle-2.jmc --view red --edition full \
		-o preview-full.png
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] && command -v xdg-open > /dev/null; then \
		xdg-open preview-sprites.png & fi

CLEANFILES += preview-full.png preview-game.png preview-sprites.png
.PHONY: preview

# Remakes the manual's pictures.
graphics-screenshots: jmc$(EXEEXT)
	./jmc shot $(srcdir)/docs/sample.jmc --ply 40 --view red -o $(srcdir)/docs/images/bbc.png
	./jmc shot $(srcdir)/docs/sample.jmc --view all --animate --from 0 --ply 8 \
		-o $(srcdir)/docs/images/bbc-moves.png
	./jmc shot $(srcdir)/tests/vectors/games/game-01.jmc --ply 42 --view red --edition full \
		-o $(srcdir)/docs/images/bbc-full.png
	echo z g y m g y z b 4 return b 5 return m x y | ./jmc shot --edition full --keys - --animate \
		-o $(srcdir)/docs/images/bbc-full-battle.png
.PHONY: graphics-screenshots
