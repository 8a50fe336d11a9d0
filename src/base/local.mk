libjmc_a_SOURCES += \
	src/base/child.c src/base/child.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/text.c src/base/text.h \
	src/base/utf8.c src/base/utf8.h
