# The disc. Another fragment adds a program like this:
#
#     BBC_NAMES += NAME
#     6502/disc/NAME: 6502/src/bbc/name.o              its main; the library supplies the rest
#     6502/disc/NAME: $(srcdir)/src/bbc/other.cfg      only if program.cfg will not do
#     NAME_SCRATCH = _buffer                           only to lay data over the graphics buffers

BBC_NAMES = MENU HOTSEAT SOLO DEMO

BBC_OWN_LIBRARY = \
	src/bbc/disc.s src/bbc/key_held.s src/bbc/keys.s src/bbc/prepare.s src/bbc/session.c \
	src/bbc/slots.c src/bbc/sound.s

# A program gets only the routines that it uses.
BBC_LIBRARY = $(BBC_OWN_LIBRARY) $(SCREEN_6502_OBJECTS:6502/%=%) \
	src/ai/easy.c src/ai/easy_formation.c src/ai/easy_memory.c \
	src/core/battle.c src/core/board.c src/core/game.c src/core/moves.c src/core/piece.c \
	src/core/position.c src/core/random.c src/core/setup.c src/core/stock.c src/core/view.c \
	src/play/arrange.c src/play/hotseat.c src/play/save.c src/play/save_check.c src/play/seat.c

# The assembly routines that take more than one argument, and the bytes of all but the last.
BBC_POPS = _gfx_at=1 _gfx_draw=2 _gfx_face=1 _gfx_stamp=1 _gfx_text_from=2 _gfx_window=2

# Nothing is drawn while these are in use.
HOTSEAT_SCRATCH = _save
SOLO_SCRATCH = _save _plan

BBC_MAINS = \
	src/bbc/menu/menu.c src/bbc/menu/saves.c src/bbc/menu/tune.s src/bbc/menu/words.c \
	src/bbc/programs/demo.c src/bbc/programs/hotseat.c src/bbc/programs/solo.c

EXTRA_DIST += $(BBC_OWN_LIBRARY) $(BBC_MAINS) \
	src/bbc/boot.cfg src/bbc/boot.s src/bbc/disc.h src/bbc/handover.h src/bbc/keys.h \
	src/bbc/link.sh src/bbc/memory.inc src/bbc/menu/saves.h src/bbc/menu/tune.h \
	src/bbc/menu/words.h src/bbc/mos.inc src/bbc/program.cfg src/bbc/session.h src/bbc/slots.h \
	src/bbc/start.s

BBC_FILES = $(BBC_NAMES:%=6502/disc/%)
BBC_OBJECTS = $(patsubst %,6502/%.o,$(basename $(BBC_LIBRARY)))

if HAVE_CC65

6502/disc/MENU: $(patsubst %,6502/src/bbc/menu/%.o,menu saves tune words)
6502/disc/HOTSEAT: 6502/src/bbc/programs/hotseat.o
6502/disc/SOLO: 6502/src/bbc/programs/solo.o
6502/disc/DEMO: 6502/src/bbc/programs/demo.o

# Only the assembly code: the C reaches the linker through shrink.
6502/bbc.lib: $(BBC_OBJECTS)
	@rm -f $@
	$(AM_V_GEN)$(AR65) r $@ $$(for o in $^; do test -f "$${o%.o}.asm" || echo "$$o"; done)

6502/disc/%: 6502/src/bbc/start.o 6502/bbc.lib $(srcdir)/src/bbc/program.cfg \
		$(srcdir)/src/bbc/link.sh src/tools/shrink/shrink$(EXEEXT)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)LD65='$(LD65)' CA65='$(CA65)' OD65='$(OD65)' SHRINK=src/tools/shrink/shrink \
		SHRINK_FLAGS='--behind _prepare=START $(BBC_POPS:%=--pops %) $($*_SCRATCH:%=--scratch %)' \
		LIBRARY_OBJECTS='$(BBC_OBJECTS)' $(SHELL) $(srcdir)/src/bbc/link.sh \
		$@ $(lastword $(filter %.cfg,$^)) 6502/bbc.lib $(filter %.o,$^)
	@echo "  FREE     $* has $$(cat $@.free) bytes to spare"

6502/boot: 6502/src/bbc/boot.o $(srcdir)/src/bbc/boot.cfg
	$(AM_V_GEN)$(LD65) -C $(srcdir)/src/bbc/boot.cfg -o $@ 6502/src/bbc/boot.o

# Addresses of &FFFFxxxx keep a second processor from taking the files.
jmc.ssd: 6502/boot $(BBC_FILES) src/tools/mkssd$(EXEEXT)
	$(AM_V_GEN)src/tools/mkssd -o $@ --title JMC --boot 2 '!BOOT:6502/boot:FFFF3800:FFFF3800' \
		$(foreach file,$(BBC_FILES),$(notdir $(file)):$(file):FFFF3A00:FFFF3A00)

ssd: jmc.ssd
CLEANFILES += jmc.ssd

bench-free-bytes: jmc.ssd
	@for name in $(BBC_NAMES); do \
		echo "$${name}_free_bytes $$(cat 6502/disc/$$name.free)" | tr '[:upper:]' '[:lower:]'; \
	done
BENCHMARKS += bench-free-bytes

.SECONDARY: 6502/src/bbc/start.o

DISC_IMAGE = jmc.ssd

else

# A release carries the image, for those who have no cc65.
DISC_IMAGE = $(wildcard $(srcdir)/release/jmc.ssd)

ssd:
	@echo "jmc.ssd needs cc65: install it, and run configure again" >&2; exit 1

endif

discdir = $(pkgdatadir)
disc_DATA = $(DISC_IMAGE)

dist-hook: dist-disc
dist-disc: $(DISC_IMAGE)
	@test -n "$(DISC_IMAGE)" || { echo "a release needs jmc.ssd, and so cc65" >&2; exit 1; }
	$(MKDIR_P) $(distdir)/release
	cp $(DISC_IMAGE) $(distdir)/release/jmc.ssd

.PHONY: ssd dist-disc
