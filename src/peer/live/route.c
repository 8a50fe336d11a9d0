#include "peer/live/route.h"

#include <stdio.h>
#include <string.h>

bool meeting_check(const Meeting *meeting, Error *error)
{
    const char *address = meeting->listen != NULL ? meeting->listen : meeting->relay;
    LiveLink link;

    if (address != NULL && (!link_address_is_valid(address) ||
                            (meeting->relay != NULL && !address_is_complete(address)))) {
        return error_set(error, "'%s' is not ADDRESS:PORT", address);
    }
    /* It is not quoted, since most of its secret may be right. */
    return meeting->link == NULL || link_find(meeting->link, &link) ||
           error_set(error, "the link is damaged or cut short: ask for it again");
}

/* An inviter keeps its secret, and a port that the system chose, so that its link stays good. */
static void invite(Route *route, const Meeting *meeting)
{
    const char *listen = meeting->listen;
    const char *port = listen != NULL ? strrchr(listen, ':') : NULL;

    if (!route->has_link || route->is_guest) {
        *route = (Route){.has_link = true, .delivered = route->delivered};
        random_fill(route->link.secret, sizeof route->link.secret);
    }
    route->link.relayed = listen == NULL;
    if (listen == NULL) {
        snprintf(route->link.address, sizeof route->link.address, "%s", meeting->relay);
        route->listen[0] = '\0';
    } else if (strcmp(port, ":0") != 0 ||
               strncmp(route->listen, listen, (size_t)(port - listen) + 1) != 0) {
        snprintf(route->listen, sizeof route->listen, "%s", listen);
    }
}

static void accept_link(Route *route, const char *text)
{
    LiveLink link;

    link_find(text, &link);
    *route = (Route){.has_link = true,
                     .link = link,
                     .is_guest = true,
                     .delivered = route->delivered,
                     .is_proven = route->is_proven &&
                                  memcmp(link.secret, route->link.secret, LINK_SECRET_SIZE) == 0};
}

void route_follow(Route *route, const Meeting *meeting)
{
    if (meeting->link != NULL) {
        accept_link(route, meeting->link);
    } else if (meeting->listen != NULL || meeting->relay != NULL) {
        invite(route, meeting);
    }
}

void route_publish(Route *route, const Address *bound)
{
    Address reachable = address_for_guests(bound);
    AddressText text = address_text(&reachable);
    char *port = strrchr(route->listen, ':');

    snprintf(port, sizeof route->listen - (size_t)(port - route->listen), "%s",
             strrchr(text.text, ':'));
    snprintf(route->link.address, sizeof route->link.address, "%s",
             address_equal(&reachable, bound) ? route->listen : text.text);
}
