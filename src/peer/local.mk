libjmc_a_SOURCES += \
	src/peer/armour.c src/peer/armour.h \
	src/peer/army.c src/peer/army.h \
	src/peer/audit.c src/peer/audit.h \
	src/peer/check.c src/peer/check.h \
	src/peer/hash.c src/peer/hash.h \
	src/peer/letter.c src/peer/letter.h \
	src/peer/live/channel.c src/peer/live/channel.h \
	src/peer/live/link.c src/peer/live/link.h \
	src/peer/live/live.c src/peer/live/live.h \
	src/peer/live/route.c src/peer/live/route.h src/peer/live/meeting.h \
	src/peer/message.c src/peer/message.h \
	src/peer/peer.c src/peer/peer.h \
	src/peer/postmark.c src/peer/postmark.h \
	src/peer/public.c src/peer/public.h \
	src/peer/saved.c src/peer/saved.h \
	src/peer/transcript.c src/peer/transcript.h \
	src/peer/transfer.c src/peer/transfer.h \
	src/peer/peer_status.h
