ECONET_TESTS = \
	tests/econet/file-server.test.mjs tests/econet/full.test.mjs \
	tests/econet/lobby.test.mjs tests/econet/recovery.test.mjs tests/econet/secrecy.test.mjs \
	tests/econet/roms.test.mjs tests/econet/terminal.test.mjs tests/econet/two-bbcs.test.mjs

TESTS += $(ECONET_TESTS)

EXTRA_DIST += $(ECONET_TESTS) \
	tests/econet/game.mjs tests/econet/latency.bench.mjs tests/econet/latency.mjs \
	tests/econet/check-roms.mjs tests/econet/roms.mjs tests/econet/screen.mjs \
	tests/econet/scripted-engine.mjs \
	tests/econet/wire/adlc.mjs tests/econet/wire/gateway.mjs tests/econet/wire/network.mjs \
	tests/econet/wire/file-server.mjs tests/econet/wire/station.mjs tests/econet/wire/wire.mjs

check-roms: ssd
	@$(RUN_EMULATED) $(srcdir)/tests/econet/check-roms.mjs "$(ROMS)"

.PHONY: check-roms

if HAVE_CC65
bench-econet: jmc.ssd
	@$(RUN_EMULATED) $(srcdir)/tests/econet/latency.bench.mjs
BENCHMARKS += bench-econet
endif
