/* A UDP address, of either IP version. */
#ifndef JMC_NET_UDP_ADDRESS_H
#define JMC_NET_UDP_ADDRESS_H

#include "base/error.h"

#include <netinet/in.h>
#include <sys/socket.h>

enum { AUN_DEFAULT_PORT = 32768 };

/* All zeros is no address. */
typedef union {
    struct sockaddr_in6 v6;
    struct sockaddr_in v4;
    struct sockaddr any;
} Address;

typedef struct {
    char text[80];
} AddressText;

/* Whether the text has the form HOST, HOST:PORT, [IPV6]:PORT or :PORT. Nothing is looked up. */
bool address_is_well_formed(const char *text);

/* Whether it can be sent to: an empty address and port 0 only leave a listener the choice. */
bool address_is_complete(const char *text);

/* Looks the host up. With no host, the result stands for every IPv4 address of this machine. */
bool address_parse(Address *address, const char *text, Error *error);

AddressText address_text(const Address *address);
socklen_t address_size(const Address *address);
bool address_is_set(const Address *address);
bool address_equal(const Address *first, const Address *second);

/* What a guest should be told to join: for the IPv4 wildcard, this machine's first address that
 * another machine might reach. */
Address address_for_guests(const Address *local);

/* A number that is the same for every port of one machine. */
unsigned address_machine_hash(const Address *address);

#endif
