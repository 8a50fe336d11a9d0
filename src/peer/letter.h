/* Play by message: the text that a player sends, and the search of a text that was received. */
#ifndef JMC_PEER_LETTER_H
#define JMC_PEER_LETTER_H

#include "peer/armour.h"
#include "peer/peer.h"

#define LETTER_OPENING "JMC game "

/* "7K3F-9XQ2", by which people know a game. */
GameCode game_code(GameId game);
/* Covers both introductions. Two players who read out the same one have nobody between them. */
GameCode safety_code(const Peer *peer);

/* What the opponent may still need: a line for people and the armour, for each message. It is empty
 * while this side has a move to make, and when nothing more is owed. The caller frees it. */
char *letter_write(const Peer *peer);

typedef struct {
    Arrival arrival; /* ARRIVAL_DUE if something was taken in; else the most telling find */
    bool saw_fork;   /* beside what was taken in */
} LetterFinds;

/* Takes in whatever is due, and makes any reply that is owed. */
LetterFinds letter_take(Peer *peer, const char *text, size_t size);

/* Adds a text's whole messages to `found`. Returns ARRIVAL_DAMAGED if it has any others, and
 * otherwise ARRIVAL_NONE. */
Arrival letter_gather(const char *text, size_t size, Transcript *found);
/* One that is quoted along with later messages of its game has been taken up already. */
bool letter_is_open_invitation(const Transcript *found, size_t index);

#endif
