# The protocol, which cc65 builds too.
libjmc_a_SOURCES += \
	src/net/protocol/guest.c src/net/protocol/guest.h \
	src/net/protocol/host.c src/net/protocol/host.h \
	src/net/protocol/link.c src/net/protocol/link.h \
	src/net/protocol/lobby.c src/net/protocol/lobby.h src/net/protocol/lobby_guest.c src/net/protocol/lobby_host.c \
	src/net/protocol/packet.h src/net/protocol/state.c

# A terminal's end: records, the audit and UDP.
libjmc_a_SOURCES += \
	src/net/udp/address.c src/net/udp/address.h \
	src/net/udp/aun.c src/net/udp/aun.h \
	src/net/guest_slot.c src/net/guest_slot.h \
	src/net/follow.c src/net/follow.h \
	src/net/hosting.c src/net/hosting.h \
	src/net/joining.c src/net/joining.h \
	src/net/datagram.c src/net/datagram.h \
	src/net/commitment.c src/net/commitment.h \
	src/net/settings.c src/net/settings.h \
	src/net/steps.c src/net/steps.h \
	src/net/throttle.c src/net/throttle.h \
	src/net/endpoint.h src/net/link_status.h
