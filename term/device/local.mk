jmc_SOURCES += \
	term/device/emit.c term/device/emit.h \
	term/device/graphics.c term/device/graphics.h \
	term/device/interrupt.c term/device/interrupt.h \
	term/device/keys.c term/device/keys.h \
	term/device/overlay.c term/device/overlay.h \
	term/device/probe.c term/device/probe.h \
	term/device/signals.c term/device/signals.h \
	term/device/sixel.c term/device/sixel.h \
	term/device/terminal.c term/device/terminal.h
