# The disc. Another fragment adds a program like this:
#
#     BBC_NAMES += NAME
#     6502/disc/NAME: 6502/src/bbc/name.o              its main; the library supplies the rest
#     6502/disc/NAME: $(srcdir)/src/bbc/other.cfg      only if program.cfg will not do
#     NAME_SCRATCH = _buffer                           only to lay data over the graphics buffers
#
# The full edition's programs are in FULL_NAMES, begin with F, and are made of objects under
# 6502/full. Its library is BBC_LIBRARY, less FULL_OMITS, plus FULL_LIBRARY.

BBC_NAMES = MENU HOTSEAT SOLO DEMO
FULL_NAMES = FMENU FPLAY FBBC FDEMO

FULL_LIBRARY = $(BBC_LEVEL) src/bbc/joystick.s $(FULL_SCREEN_C) \
	src/bbc/formation_file.c src/bbc/gfx/letters.s src/bbc/gfx/pairs.c \
	src/bbc/solo.c src/play/dossier.c src/play/recall.c
FULL_OMITS = src/bbc/gfx/text.o

BBC_OWN_LIBRARY = \
	src/bbc/disc.s src/bbc/key_held.s src/bbc/keys.s src/bbc/prepare.s src/bbc/session.c \
	src/bbc/slots.c src/bbc/sound.s

# A program gets only the routines that it uses.
BBC_LIBRARY = $(BBC_OWN_LIBRARY) $(SCREEN_6502_OBJECTS:6502/%=%) \
	src/ai/easy.c src/ai/easy_formation.c src/ai/easy_memory.c \
	src/core/battle.c src/core/board.c src/core/game.c src/core/moves.c src/core/piece.c \
	src/core/position.c src/core/random.c src/core/setup.c src/core/stock.c src/core/view.c \
	src/play/arrange.c src/play/hotseat.c src/play/save.c src/play/scoresheet.c \
	src/play/scoresheet_check.c src/play/seat.c

# The assembly routines that take more than one argument, and the bytes of all but the last.
BBC_POPS = _gfx_at=1 _gfx_draw=2 _gfx_face=1 _gfx_place=2 _gfx_stamp=1 _gfx_text_from=2 \
	_gfx_window=2

# Nothing is drawn while these are in use.
HOTSEAT_SCRATCH = _save
SOLO_SCRATCH = _save _plan
FPLAY_SCRATCH = _formations _plan
FBBC_SCRATCH = _bbc

BBC_MAINS = \
	src/bbc/menu/menu.c src/bbc/menu/saves.c src/bbc/menu/tune.s src/bbc/menu/words.c \
	src/bbc/menu/front.c src/bbc/menu/full_front.c \
	src/bbc/programs/full_bbc.c src/bbc/programs/full_play.c src/bbc/solo.c src/bbc/solo.h \
	src/bbc/programs/demo.c src/bbc/programs/hotseat.c src/bbc/programs/solo.c

EXTRA_DIST += $(BBC_OWN_LIBRARY) $(BBC_MAINS) \
	src/bbc/boot.cfg src/bbc/boot.s src/bbc/disc.h src/bbc/full.cfg src/bbc/handover.h \
	src/bbc/formation_file.c src/bbc/menu/front.h src/bbc/joystick.s src/bbc/keys.h src/bbc/programs.h \
	src/bbc/link.sh src/bbc/memory.inc src/bbc/menu/saves.h src/bbc/menu/tune.h \
	src/bbc/menu/words.h src/bbc/mos.inc src/bbc/program.cfg src/bbc/session.h src/bbc/slots.h \
	src/bbc/start.s

BBC_OBJECTS = $(patsubst %,6502/%.o,$(basename $(BBC_LIBRARY)))
FULL_MEMBERS = $(filter-out $(FULL_OMITS),$(BBC_LIBRARY)) $(FULL_LIBRARY)
FULL_OBJECTS = $(patsubst %,6502/full/%.o,$(basename $(FULL_MEMBERS)))

if HAVE_CC65

6502/disc/MENU: $(patsubst %,6502/src/bbc/menu/%.o,front menu saves tune words)
6502/disc/HOTSEAT: 6502/src/bbc/programs/hotseat.o
6502/disc/SOLO: 6502/src/bbc/programs/solo.o
6502/disc/DEMO: 6502/src/bbc/programs/demo.o

6502/disc/FMENU: $(patsubst %,6502/full/src/bbc/menu/%.o,full_front menu saves tune words)
6502/disc/FPLAY: 6502/full/src/bbc/programs/full_play.o
6502/disc/FBBC: 6502/full/src/bbc/programs/full_bbc.o
6502/disc/FDEMO: 6502/full/src/bbc/programs/demo.o

# Only the assembly code: the C reaches the linker through shrink.
6502/bbc.lib: $(BBC_OBJECTS)
6502/full.lib: $(FULL_OBJECTS)
6502/bbc.lib 6502/full.lib:
	@rm -f $@
	$(AM_V_GEN)$(AR65) r $@ $$(for o in $^; do test -f "$${o%.o}.asm" || echo "$$o"; done)

BBC_LINKER = $(srcdir)/src/bbc/link.sh src/tools/shrink/shrink$(EXEEXT)

# The arguments are the library's objects, the segments that shrink fills, and more of its options.
BBC_LINK = $(MKDIR_P) $(@D) && \
	LD65='$(LD65)' CA65='$(CA65)' OD65='$(OD65)' SHRINK=src/tools/shrink/shrink \
	SHRINK_FLAGS='$(BBC_POPS:%=--pops %) $($(@F)_SCRATCH:%=--scratch %) $(3)' \
	LIBRARY_OBJECTS='$(1)' FILL='$(2)' $(SHELL) $(srcdir)/src/bbc/link.sh \
	$@ $(lastword $(filter %.cfg,$^)) $(filter %.lib,$^) $(filter %.o,$^) && \
	echo "  FREE     $(@F) has $$(cat $@.free) bytes to spare"

# start.s has the rest of START.
FULL_SHRINK_FLAGS = --behind _prepare=START:1290 --variables LOW --pack _text_pairs

6502/disc/F%: 6502/full/src/bbc/start.o 6502/full.lib $(srcdir)/src/bbc/full.cfg $(BBC_LINKER)
	$(AM_V_GEN)$(call BBC_LINK,$(FULL_OBJECTS),CODE=BANK DATA=PAGE4 LOW=MAIN,$(FULL_SHRINK_FLAGS))

6502/disc/%: 6502/src/bbc/start.o 6502/bbc.lib $(srcdir)/src/bbc/program.cfg $(BBC_LINKER)
	$(AM_V_GEN)$(call BBC_LINK,$(BBC_OBJECTS),DATA=PAGE4 LOW=PAGE9 CODE=MAIN,--behind _prepare=START)

6502/boot: 6502/src/bbc/boot.o $(srcdir)/src/bbc/boot.cfg
	$(AM_V_GEN)$(LD65) -C $(srcdir)/src/bbc/boot.cfg -o $@ 6502/src/bbc/boot.o

DISC_IMAGES = jmc.ssd jmc40.ssd

# Addresses of &FFFFxxxx keep a second processor from taking the files.
MAKE_SSD = src/tools/mkssd -o $@ --title JMC --boot 2 '!BOOT:6502/boot:FFFF3800:FFFF3800' \
	$(foreach file,$(filter 6502/disc/%,$^),$(notdir $(file)):$(file):FFFF$$(cat $(file).load):FFFF3A00)

jmc.ssd: 6502/boot $(BBC_NAMES:%=6502/disc/%) $(FULL_NAMES:%=6502/disc/%) src/tools/mkssd$(EXEEXT)
	$(AM_V_GEN)$(MAKE_SSD)

jmc40.ssd: 6502/boot $(BBC_NAMES:%=6502/disc/%) src/tools/mkssd$(EXEEXT)
	$(AM_V_GEN)$(MAKE_SSD) --tracks 40

ssd: $(DISC_IMAGES)
CLEANFILES += $(DISC_IMAGES)

bench-free-bytes: jmc.ssd
	@for name in $(BBC_NAMES) $(FULL_NAMES); do \
		echo "$${name}_free_bytes $$(cat 6502/disc/$$name.free)" | tr '[:upper:]' '[:lower:]'; \
	done
BENCHMARKS += bench-free-bytes

.SECONDARY: 6502/src/bbc/start.o 6502/full/src/bbc/start.o

else

# A release carries the images, for those who have no cc65.
DISC_IMAGES = $(wildcard $(srcdir)/release/*.ssd)

ssd:
	@echo "jmc.ssd needs cc65: install it, and run configure again" >&2; exit 1

endif

discdir = $(pkgdatadir)
disc_DATA = $(DISC_IMAGES)

dist-hook: dist-disc
dist-disc: $(DISC_IMAGES)
	@test -n "$(DISC_IMAGES)" || { echo "a release needs jmc.ssd, and so cc65" >&2; exit 1; }
	$(MKDIR_P) $(distdir)/release
	cp $(DISC_IMAGES) $(distdir)/release

.PHONY: ssd dist-disc
