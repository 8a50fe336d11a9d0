jmc_SOURCES += \
	term/widgets/columns.c term/widgets/columns.h \
	term/widgets/dialog.c term/widgets/dialog.h \
	term/widgets/events.c term/widgets/events.h \
	term/widgets/graph.c term/widgets/graph.h \
	term/widgets/list.c term/widgets/list.h \
	term/widgets/page.c term/widgets/page.h \
	term/widgets/paint.c term/widgets/paint.h \
	term/widgets/paste.c term/widgets/paste.h \
	term/widgets/pixels.c term/widgets/pixels.h
