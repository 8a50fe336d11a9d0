#include "session/mail.h"

#include "peer/letter.h"
#include "peer/live/link.h"
#include "peer/postmark.h"
#include "record/library.h"
#include "session/friend_record.h"

#include <stdlib.h>
#include <string.h>

bool mail_is_in(const char *text)
{
    Encoded encoded;

    return armour_next(&(TextCursor){text, text + strlen(text)}, &encoded) != ARMOUR_NO_MORE ||
           strstr(text, LETTER_OPENING) != NULL || strstr(text, LINK_SCHEME) != NULL;
}

static Record record;

static bool load_game(const char *path)
{
    Error error;

    return record_load(&record, path, &error) && friend_record_side(&record) != VIEWER_PUBLIC;
}

typedef struct {
    Transcript found;
    const TranscriptEntry *invitation; /* that no later message in the text answers */
    bool sent_invitation;
    bool has_invitation; /* a game that was begun from it */
    long best;
    Mail *mail;
} Sorter;

/* The latest message is the news, and the rest is quotation. A game that goes on comes first. */
static void consider(Sorter *sorter, const char *path)
{
    if (!load_game(path)) {
        return;
    }
    for (size_t i = 0; i < sorter->found.count; ++i) {
        const TranscriptEntry *entry = &sorter->found.entries[i];
        bool is_own = entry->sender == friend_record_side(&record);
        /* A game's own messages lead to it too, since it may be an older copy that needs them. */
        long worth = (is_own ? 1 : 2 + entry->number) +
                     (record.audit.state == PEER_AUDIT_PENDING ? UINT16_MAX : 0);

        if (!friend_record_is_of(&record, entry->game)) {
            continue;
        }
        if (entry == sorter->invitation) {
            sorter->sent_invitation |= is_own;
            sorter->has_invitation |= !is_own;
        }
        if (worth > sorter->best) {
            sorter->best = worth;
            snprintf(sorter->mail->path, PATH_MAX, "%s", path);
        }
    }
}

static void consider_all(Sorter *sorter)
{
    const Transcript *found = &sorter->found;
    int count = 0;
    ShelfItem *games = library_list(SHELF_GAMES, &count);
    char path[PATH_MAX];
    Error error;

    for (size_t i = 0; i < found->count; ++i) {
        GameId game = found->entries[i].game;

        for (Side side = RED;
             side < SIDE_COUNT && (i == 0 || !game_id_equal(game, found->entries[i - 1].game));
             ++side) {
            if (postmark_load(game, side, path).count > 0) {
                consider(sorter, path);
            }
        }
    }
    for (int i = 0; i < count; ++i) {
        if (library_path(SHELF_GAMES, games[i].name, path, &error)) {
            consider(sorter, path);
        }
    }
    free(games);
}

void mail_sort(const char *text, Mail *mail)
{
    Sorter sorter = {.mail = mail};

    if (strlen(text) > MOST_MAIL_BYTES) {
        text = "";
    }
    *mail =
        (Mail){.kind = MAIL_UNUSABLE, .arrival = letter_gather(text, strlen(text), &sorter.found)};
    for (size_t i = sorter.found.count; i-- > 0;) {
        if (letter_is_open_invitation(&sorter.found, i)) {
            sorter.invitation = &sorter.found.entries[i];
        }
    }
    consider_all(&sorter);
    if (sorter.invitation != NULL && !sorter.has_invitation && !sorter.sent_invitation) {
        mail->kind = MAIL_INVITATION;
    } else if (sorter.sent_invitation && !sorter.has_invitation) {
        mail->kind = MAIL_OWN_INVITATION;
    } else if (sorter.best > 0) {
        mail->kind = MAIL_FOR_GAME;
    } else if (strstr(text, LINK_SCHEME) != NULL) {
        LiveLink link;

        mail->kind = MAIL_LINK;
        snprintf(mail->address, sizeof mail->address, "%s",
                 link_find(text, &link) ? link.address : "");
    } else if (sorter.found.count > 0) {
        mail->arrival = ARRIVAL_FOREIGN;
    } else if (strstr(text, LETTER_OPENING) != NULL) {
        mail->arrival = ARRIVAL_DAMAGED;
    }
    transcript_free(&sorter.found);
}
