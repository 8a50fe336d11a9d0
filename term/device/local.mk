jmc_SOURCES += \
	term/device/interrupt.c term/device/interrupt.h \
	term/device/keys.c term/device/keys.h \
	term/device/signals.c term/device/signals.h \
	term/device/terminal.c term/device/terminal.h
