libjmc_a_SOURCES += \
	src/base/child.c src/base/child.h \
	src/base/clock.c src/base/clock.h \
	src/base/descriptor.c src/base/descriptor.h \
	src/base/error.c src/base/error.h \
	src/base/extensions.h \
	src/base/file.c src/base/file.h \
	src/base/process.c src/base/process.h \
	src/base/system.c src/base/system.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/wake.h \
	src/base/western.c src/base/western.h
