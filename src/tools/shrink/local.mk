if HAVE_CC65
noinst_PROGRAMS += src/tools/shrink/shrink
endif

src_tools_shrink_shrink_SOURCES = \
	src/tools/shrink/flow.h src/tools/shrink/frames.c \
	src/tools/shrink/instruction.c src/tools/shrink/instruction.h src/tools/shrink/jumps.c \
	src/tools/shrink/liveness.c src/tools/shrink/main.c src/tools/shrink/outline.c \
	src/tools/shrink/pack.c src/tools/shrink/passes.h src/tools/shrink/place.c \
	src/tools/shrink/program.c src/tools/shrink/program.h src/tools/shrink/read.c \
	src/tools/shrink/runtime.c src/tools/shrink/simplify.c src/tools/shrink/stack.c \
	src/tools/shrink/support.c src/tools/shrink/support.h src/tools/shrink/values.c \
	src/tools/shrink/write.c
