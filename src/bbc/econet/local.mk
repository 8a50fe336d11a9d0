BBC_NAMES += LOBBY HOST GUEST
FULL_NAMES += FLOBBY FHOST FGUEST

ECONET_LIBRARY = \
	src/bbc/econet/clock.s src/bbc/econet/hosting.c src/bbc/econet/joining.c \
	src/bbc/econet/line.c src/bbc/econet/nfs.s src/bbc/econet/nfs_claim.c src/bbc/econet/page.c \
	src/bbc/econet/player.c src/bbc/econet/rom.s

BBC_LIBRARY += $(ECONET_LIBRARY) \
	$(patsubst %,src/net/protocol/%.c,guest host link lobby lobby_guest lobby_host state)

ECONET_FULL_LIBRARY = src/bbc/econet/full/nfs_find.s src/bbc/econet/full/player.c
FULL_OMITS += src/bbc/econet/nfs_claim.c src/bbc/econet/player.c src/bbc/econet/rom.s
FULL_LIBRARY += $(ECONET_FULL_LIBRARY)

FHOST_SCRATCH = _formations
FGUEST_SCRATCH = _formations

EXTRA_DIST += $(ECONET_LIBRARY) $(ECONET_FULL_LIBRARY) \
	src/bbc/econet/full/adjourn.c src/bbc/econet/adjourn.h src/bbc/econet/offers.h \
	src/bbc/econet/full/offers_guest.c src/bbc/econet/full/offers_host.c \
	src/bbc/econet/clock.h src/bbc/econet/econet.cfg src/bbc/econet/line.h \
	src/bbc/econet/lobby.h src/bbc/econet/main_guest.c src/bbc/econet/main_host.c \
	src/bbc/econet/main_lobby.c src/bbc/econet/nfs.h \
	src/bbc/econet/nfs.inc src/bbc/econet/page.h src/bbc/econet/player.h src/bbc/econet/rom.h

if HAVE_CC65

ECONET_MAP = $(srcdir)/src/bbc/econet/econet.cfg

6502/disc/LOBBY: 6502/src/bbc/econet/main_lobby.o $(ECONET_MAP)
6502/disc/HOST: 6502/src/bbc/econet/main_host.o $(ECONET_MAP)
6502/disc/GUEST: 6502/src/bbc/econet/main_guest.o $(ECONET_MAP)

6502/disc/FLOBBY: 6502/full/src/bbc/econet/main_lobby.o
6502/disc/FHOST: $(patsubst %,6502/full/src/bbc/econet/%.o,main_host full/adjourn full/offers_host)
6502/disc/FGUEST: $(patsubst %,6502/full/src/bbc/econet/%.o,main_guest full/offers_guest)

endif
