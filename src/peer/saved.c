#include "peer/saved.h"

#include "base/file.h"
#include "peer/armour.h"

#include <string.h>

typedef struct {
    const Peer *peer;
    const Route *route;
} Saved;

static void print_bytes(FILE *out, const char *keyword, const void *bytes, size_t size)
{
    char digits[2 * MOST_MESSAGE_BYTES];

    fprintf(out, "%s %.*s\n", keyword, (int)base32_encode(bytes, size, digits), digits);
}

static void print_saved(FILE *out, const void *thing)
{
    const Peer *peer = ((const Saved *)thing)->peer;
    const Route *route = ((const Saved *)thing)->route;

    fprintf(out, "version %d\n", PEER_VERSION);
    if (route->has_link) {
        fprintf(out, "%s %s\n", route->is_guest ? "guest" : "inviter",
                link_text(&route->link).text);
    }
    if (route->listen[0] != '\0') {
        fprintf(out, "listen %s\n", route->listen);
    }
    if (route->is_proven) {
        fputs("proven yes\n", out);
    }
    if (route->delivered) {
        fputs("delivered yes\n", out);
    }
    if (peer->is_deployed) {
        print_bytes(out, "seeds", &peer->seeds, sizeof peer->seeds);
    }
    for (size_t i = 0; i < peer->transcript.count; ++i) {
        print_bytes(out, "message", peer->transcript.entries[i].bytes,
                    peer->transcript.entries[i].size);
    }
}

char *saved_text(const Peer *peer, const Route *route)
{
    return print_to_string(print_saved, &(Saved){peer, route});
}

/* Moves the cursor past the keyword, if the line starts with it. */
static bool takes(TextCursor *line, const char *keyword)
{
    size_t length = strlen(keyword);
    bool found = strncmp(line->at, keyword, length) == 0 && line->at[length] == ' ';

    line->at += found ? length + 1 : 0;
    return found;
}

static bool copy_value(TextCursor line, char *value, size_t size)
{
    return snprintf(value, size, "%.*s", (int)(line.end - line.at), line.at) < (int)size;
}

static bool read_line(TextCursor line, const PieceType *formation, Peer *peer, Route *route)
{
    bool is_guest = takes(&line, "guest");
    PeerSeeds seeds;
    LinkText link;

    if (is_guest || takes(&line, "inviter")) {
        route->has_link = true;
        route->is_guest = is_guest;
        return copy_value(line, link.text, sizeof link.text) && link_find(link.text, &route->link);
    }
    if (takes(&line, "listen")) {
        return copy_value(line, route->listen, sizeof route->listen) &&
               link_address_is_valid(route->listen);
    }
    if (takes(&line, "proven")) {
        route->is_proven = true;
        return true;
    }
    if (takes(&line, "delivered")) {
        route->delivered = true;
        return true;
    }
    if (takes(&line, "seeds")) {
        if (peer->state.count > 0 || !base32_decode(&line, (uint8_t *)&seeds, sizeof seeds)) {
            return false;
        }
        peer_deploy(peer, &seeds, formation);
        return true;
    }
    if (!takes(&line, "message")) {
        return false;
    }

    Encoded encoded = {.size = (size_t)(line.end - line.at) * 5 / 8};
    return encoded.size <= MOST_MESSAGE_BYTES &&
           base32_decode(&line, encoded.bytes, encoded.size) && peer_replay(peer, &encoded);
}

bool saved_read(const char *text, const PieceType *formation, Peer *peer, Route *route,
                Error *error)
{
    static const char version[] = "version 1\n";
    unsigned number = 2;

    _Static_assert(PEER_VERSION == 1, "the line above");
    if (strncmp(text, version, strlen(version)) != 0) {
        return error_set(error, "its \"peer\" part is missing, or needs a newer version of JMC");
    }
    for (text += strlen(version); *text != '\0'; ++number) {
        TextCursor line = {text, strchr(text, '\n')};

        if (!read_line(line, formation, peer, route)) {
            return error_set(error,
                             "line %u of its \"peer\" part is damaged, or the army has been "
                             "changed since the game began",
                             number);
        }
        text = line.end + 1;
    }
    return true;
}
