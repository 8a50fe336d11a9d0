# Cross-compiling: FOLDER/NAME.c or FOLDER/NAME.s becomes 6502/FOLDER/NAME.o.
# For the full edition it becomes 6502/full/FOLDER/NAME.o, with FULL_EDITION defined.

# shrink joins the endings of paths itself, once it has seen which argument each path reaches for.
CC65_FLAGS = -t none -O -Cl -W error --disable-opt OptJumpTarget1 \
	-I $(top_srcdir)/src -I generated
CA65_FLAGS = -t none -I $(top_srcdir)/src -I generated --bin-include-dir generated

COMPILE_6502 = $(MKDIR_P) $(@D) && \
	$(CC65) $(CC65_FLAGS) $(1) --create-dep $(@:.o=.d) --dep-target $@ -o $(@:.o=.asm) $< && \
	$(CA65) $(CA65_FLAGS) -o $@ $(@:.o=.asm)
ASSEMBLE_6502 = $(MKDIR_P) $(@D) && $(CA65) $(CA65_FLAGS) $(1) --create-dep $(@:.o=.d) -o $@ $<

6502/%.o: %.c $(BUILT_SOURCES) $(srcdir)/src/bbc/cc65.mk
	$(AM_V_GEN)$(call COMPILE_6502)

6502/%.o: %.s $(BUILT_SOURCES)
	$(AM_V_GEN)$(call ASSEMBLE_6502)

6502/full/%.o: %.c $(BUILT_SOURCES) $(srcdir)/src/bbc/cc65.mk
	$(AM_V_GEN)$(call COMPILE_6502,-D FULL_EDITION)

6502/full/%.o: %.s $(BUILT_SOURCES)
	$(AM_V_GEN)$(call ASSEMBLE_6502,-D FULL_EDITION)

-include $(wildcard 6502/*/*.d 6502/*/*/*.d 6502/*/*/*/*.d 6502/*/*/*/*/*.d 6502/*/*/*/*/*/*.d)
