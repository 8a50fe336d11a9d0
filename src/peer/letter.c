#include "peer/letter.h"

#include "record/notation.h"

#include <stdlib.h>
#include <string.h>

enum { SAFETY_CODE_BYTES = 10 };

/* Four digits to a group. */
static GameCode code_of(const uint8_t *bytes, size_t size)
{
    GameCode code = {""};
    char digits[sizeof code.text];
    size_t length = base32_encode(bytes, size, digits);
    char *at = code.text;

    for (size_t i = 0; i < length; ++i) {
        if (i > 0 && i % 4 == 0) {
            *at++ = '-';
        }
        *at++ = digits[i];
    }
    return code;
}

GameCode game_code(GameId game)
{
    return code_of(game.bytes, GAME_ID_SIZE);
}

GameCode safety_code(const Peer *peer)
{
    return code_of(peer_chain_at(peer, SIDE_COUNT)->bytes, SAFETY_CODE_BYTES);
}

static void print_ending(FILE *out, Ending ending)
{
    if (ending.winner == DRAW) {
        fprintf(out, "a draw (%s).", reason_word(ending.reason));
    } else {
        fprintf(out, "%s wins (%s).", side_title(ending.winner), reason_word(ending.reason));
    }
}

static void print_move(FILE *out, const Message *message)
{
    /* The invitation and the answer come before move 1. */
    fprintf(out, "move %d, %s plays %s%s.", message->number - 1, side_title(message->sender),
            move_text((Move){message->from, message->to, NO_BATTLE}).text,
            message->offers_draw ? " and offers a draw" : "");
}

static void print_headline(FILE *out, const Message *message)
{
    const char *sender = side_title(message->sender);

    fprintf(out, LETTER_OPENING "%s: ", game_code(message->game).text);
    switch (message->kind) {
    case MESSAGE_INVITATION:
        fputs("an invitation to Japanese Military Chess.\nTo accept it as Blue, start jmc and "
              "paste all of this.",
              out);
        break;
    case MESSAGE_ANSWER:
        fputs("Blue accepts, and has set up.", out);
        break;
    case MESSAGE_MOVE:
        print_move(out, message);
        break;
    case MESSAGE_END:
    case NOTE_CALL:
        print_ending(out, message->ending);
        break;
    case MESSAGE_REVEAL:
        fprintf(out, "%s shows its army, for the audit.", sender);
        break;
    case NOTE_REMATCH:
        fprintf(out, "%s asks for a rematch.", sender);
        break;
    default:
        fprintf(out, "%s %s a draw.", sender, message->kind == NOTE_OFFER ? "offers" : "declines");
    }
    fputc('\n', out);
}

/* An ending may rest on a note of the opponent's, which an older copy of its record would lack. */
static void quote_grounds(FILE *out, const Peer *peer)
{
    const Transcript *transcript = &peer->transcript;
    Side opponent = OPPONENT(peer->side);
    MessageKind kind = peer->has_called[opponent] ? NOTE_CALL : NOTE_OFFER;
    Ending ending;
    Encoded encoded;

    if (peer_stage(peer) != PEER_UNAUDITED || !peer_result(peer, &ending) ||
        (kind == NOTE_OFFER && ending.reason != REASON_AGREEMENT)) {
        return;
    }
    for (size_t i = transcript->count; i-- > 0;) {
        if (transcript->entries[i].sender == opponent && transcript->entries[i].kind == kind) {
            transcript_get(transcript, i, &encoded);
            armour_print(out, &encoded);
            return;
        }
    }
}

char *letter_write(const Peer *peer)
{
    PeerStage stage = peer_stage(peer);
    bool is_silent = stage == PEER_TO_MOVE || stage == PEER_CHEATED;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    if (!out) {
        abort();
    }
    for (size_t i = peer_unanswered(peer); !is_silent && i < peer->transcript.count; ++i) {
        Encoded encoded;
        Message message;

        transcript_get(&peer->transcript, i, &encoded);
        message_decode(&encoded, &message);

        /* A message of the chain repeats whatever the notes before it said. */
        bool is_needed = !IS_NOTE(message.kind) ||
                         (message.kind != NOTE_VERDICT && message.number == peer->state.count) ||
                         (message.kind == NOTE_CALL && !peer->ended);
        if (message.sender == peer->side && is_needed) {
            print_headline(out, &message);
            armour_print(out, &encoded);
        }
    }
    if (ftell(out) > 0) {
        quote_grounds(out, peer);
    }
    if (fclose(out) != 0) {
        abort();
    }
    return text;
}

static Arrival most_telling(Arrival first, Arrival second)
{
    return first > second ? first : second;
}

Arrival letter_gather(const char *text, size_t size, Transcript *found)
{
    TextCursor cursor = {text, text + size};
    Arrival arrival = ARRIVAL_NONE;
    Encoded encoded;
    Message header;

    for (ArmourFind find; (find = armour_next(&cursor, &encoded)) != ARMOUR_NO_MORE;) {
        if (find == ARMOUR_WHOLE && message_decode_header(&encoded, &header)) {
            transcript_add(found, &header, &encoded, &(Hash){0});
        } else {
            arrival = ARRIVAL_DAMAGED;
        }
    }
    return arrival;
}

bool letter_is_open_invitation(const Transcript *found, size_t index)
{
    const TranscriptEntry *entry = &found->entries[index];
    bool is_open = entry->kind == MESSAGE_INVITATION;

    for (size_t i = 0; is_open && i < found->count; ++i) {
        is_open =
            found->entries[i].number == 0 || !game_id_equal(found->entries[i].game, entry->game);
    }
    return is_open;
}

static Arrival inspect(const Peer *peer, const Transcript *found, size_t index, Encoded *encoded)
{
    transcript_get(found, index, encoded);

    Arrival arrival = peer_inspect(peer, encoded);
    return arrival == ARRIVAL_DUE && peer->state.count == 0 &&
                   !letter_is_open_invitation(found, index)
               ? ARRIVAL_FOREIGN
               : arrival;
}

/* Finds the message to take next: ARRIVAL_DUE, ARRIVAL_NONE, or ARRIVAL_FORK if two compete. A note
 * goes first, since the chain would overtake it. */
static Arrival find_due(const Peer *peer, const Transcript *found, Encoded *due)
{
    Arrival result = ARRIVAL_NONE;

    for (size_t i = 0; i < found->count; ++i) {
        const TranscriptEntry *entry = &found->entries[i];
        Encoded encoded;

        if ((entry->number != peer->state.count && entry->kind != NOTE_CALL) ||
            inspect(peer, found, i, &encoded) != ARRIVAL_DUE) {
            continue;
        }
        if (IS_NOTE(entry->kind) || entry->kind == MESSAGE_INVITATION) {
            *due = encoded;
            return ARRIVAL_DUE;
        }
        if (result == ARRIVAL_NONE) {
            *due = encoded;
            result = ARRIVAL_DUE;
        } else if (!encoded_equal(due, &encoded)) {
            result = ARRIVAL_FORK;
        }
    }
    return result;
}

LetterFinds letter_take(Peer *peer, const char *text, size_t size)
{
    Transcript found = {0};
    Arrival others = letter_gather(text, size, &found);
    size_t before = peer->transcript.count;
    Encoded encoded;

    while (find_due(peer, &found, &encoded) == ARRIVAL_DUE) {
        peer_take(peer, &encoded);
    }
    for (size_t i = 0; i < found.count; ++i) {
        Arrival arrival = inspect(peer, &found, i, &encoded);

        others = most_telling(others, arrival == ARRIVAL_DUE ? ARRIVAL_FORK : arrival);
    }
    transcript_free(&found);
    if (peer->transcript.count == before) {
        return (LetterFinds){others, false};
    }
    peer_reply(peer);
    return (LetterFinds){ARRIVAL_DUE, others == ARRIVAL_FORK};
}
