#include "net/udp/address.h"

#include "base/system.h"
#include "record/notation.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <netdb.h>
#include <string.h>
#include <sys/socket.h>

enum { HOST_NAME_SIZE = 1025 };

typedef struct {
    char host[HOST_NAME_SIZE];
    uint64_t port;
} Parts;

static bool split(const char *text, Parts *parts)
{
    const char *host = text;
    const char *colon = strchr(text, ':');
    size_t length = strlen(text);
    const char *rest = "";

    if (text[0] == '[') {
        length = strcspn(++host, "]");
        if (host[length] != ']' || length == 0) {
            return false;
        }
        rest = host + length + 1;
    } else if (colon != NULL && strchr(colon + 1, ':') == NULL) {
        /* More colons than one make a bare IPv6 address. */
        length = (size_t)(colon - text);
        rest = colon;
    }
    if (text[0] == '\0' || length >= sizeof parts->host) {
        return false;
    }
    snprintf(parts->host, sizeof parts->host, "%.*s", (int)length, host);
    parts->port = AUN_DEFAULT_PORT;
    return rest[0] == '\0' || (rest[0] == ':' && parse_number(rest + 1, UINT16_MAX, &parts->port));
}

bool address_is_well_formed(const char *text)
{
    Parts parts;

    return split(text, &parts);
}

bool address_is_complete(const char *text)
{
    Parts parts;

    return split(text, &parts) && parts.host[0] != '\0' && parts.port != 0;
}

bool address_parse(Address *address, const char *text, Error *error)
{
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    Parts parts;
    char port[8];

    if (!split(text, &parts)) {
        return error_set(error, "'%s' is not ADDRESS or ADDRESS:PORT", text);
    }
    snprintf(port, sizeof port, "%u", (unsigned)(uint16_t)parts.port);

    int failure = getaddrinfo(parts.host[0] ? parts.host : "0.0.0.0", port, &hints, &found);
    if (failure != 0 || found == NULL) {
        return error_set(error, "%s: cannot find the address: %s", text, gai_strerror(failure));
    }

    /* Hosts listen on IPv4 unless they are told otherwise, so a name that has both means that. */
    const struct addrinfo *chosen = found;
    for (const struct addrinfo *each = found; each != NULL; each = each->ai_next) {
        if (each->ai_family == AF_INET && chosen->ai_family != AF_INET) {
            chosen = each;
        }
    }
    memset(address, 0, sizeof *address);
    memcpy(address, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

AddressText address_text(const Address *address)
{
    char host[INET6_ADDRSTRLEN + IF_NAMESIZE] = "?";
    char port[8] = "?";
    AddressText result;

    getnameinfo(&address->any, address_size(address), host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(result.text, sizeof result.text,
             address->any.sa_family == AF_INET6 ? "[%s]:%s" : "%s:%s", host, port);
    return result;
}

socklen_t address_size(const Address *address)
{
    return address->any.sa_family == AF_INET6 ? sizeof address->v6 : sizeof address->v4;
}

bool address_is_set(const Address *address)
{
    return address->any.sa_family != AF_UNSPEC;
}

Address address_for_guests(const Address *local)
{
    Address address = *local;

    if (local->any.sa_family == AF_INET && local->v4.sin_addr.s_addr == INADDR_ANY) {
        address.v4.sin_addr = own_address();
    }
    return address;
}

bool address_equal(const Address *first, const Address *second)
{
    if (first->any.sa_family != second->any.sa_family) {
        return false;
    }
    if (first->any.sa_family == AF_INET6) {
        return first->v6.sin6_port == second->v6.sin6_port &&
               memcmp(&first->v6.sin6_addr, &second->v6.sin6_addr, sizeof first->v6.sin6_addr) == 0;
    }
    return first->v4.sin_port == second->v4.sin_port &&
           first->v4.sin_addr.s_addr == second->v4.sin_addr.s_addr;
}

unsigned address_machine_hash(const Address *address)
{
    unsigned hash = 0;

    if (address->any.sa_family != AF_INET6) {
        return ntohl(address->v4.sin_addr.s_addr);
    }
    for (size_t i = 0; i < sizeof address->v6.sin6_addr.s6_addr; ++i) {
        hash = hash * 31 + address->v6.sin6_addr.s6_addr[i];
    }
    return hash;
}
