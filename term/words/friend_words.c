#include "term/words/friend_words.h"

#include "term/words/words.h"

#include <string.h>

const char *arrival_words(Arrival arrival)
{
    static const char *const texts[] = {
        [ARRIVAL_NONE] = N_("There is no JMC message in this text, or its start is missing."),
        [ARRIVAL_OWN] = N_("This is your own message. Send it to your friend."),
        [ARRIVAL_FOREIGN] = N_("This message is for another game."),
        [ARRIVAL_REPEAT] = N_("This message has already been taken in."),
        [ARRIVAL_DAMAGED] = N_("This message is damaged or cut short. Ask for it again."),
        [ARRIVAL_UNSUPPORTED] = N_("This invitation needs a newer version of JMC."),
        [ARRIVAL_SECOND_ANSWER] =
            N_("This is a second answer to an invitation that has been taken up."),
        [ARRIVAL_FORGED] = N_("This message was altered, or comes from another copy of the game."),
        [ARRIVAL_EARLY] = N_("This message is for a later turn. If your record is an older copy, "
                             "paste all the messages since, your own too."),
        [ARRIVAL_FORGOTTEN] = N_("This seems to be a later message of yours. If your record is an "
                                 "older copy, paste all the messages since."),
        [ARRIVAL_FORK] = N_(
            "There are two different messages for one turn, so one of you has gone "
            "back to an older record. Only the first that was taken in counts. Whoever went back "
            "must return to that older record, and paste all the messages since before moving."),
    };

    return arrival == ARRIVAL_DUE ? "" : _(texts[arrival]);
}

Phrase too_long_words(void)
{
    return phrase(_("This text is too long. JMC searches at most %d bytes for a message."),
                  MOST_MAIL_BYTES);
}

Phrase friend_wait_words(const PeerStatus *peer)
{
    bool needs_friend = peer->stage == PEER_WAITING || peer->stage == PEER_UNAUDITED ||
                        peer->stage == PEER_UNINVITED;

    if (peer->stage == PEER_CHEATED || peer->delivered || peer->connection == CONNECTION_UP) {
        return NO_WORDS;
    }
    if (peer->connection == CONNECTION_NONE) {
        return phrase("%s", needs_friend
                                ? _("Paste your friend's reply here. m shows your message again.")
                                : "");
    }
    if (peer->has_met) {
        return phrase("%s",
                      _("Your friend is not connected. The game goes on when they are back."));
    }
    if (peer->connection == CONNECTION_WAITING) {
        return phrase("%s", peer->invites ? _("Waiting for your friend. m shows the link again.")
                                          : _("Waiting for your friend."));
    }
    return peer->failure != 0
               ? phrase(_("Cannot connect yet: %s. Still trying."), strerror(peer->failure))
               : phrase("%s", _("Connecting..."));
}

Phrase friend_stop_words(const PeerStatus *peer)
{
    return phrase("%s", peer->refusal == REFUSAL_OTHER_GAME ? _("This link is for another game.")
                        : peer->refusal == REFUSAL_SEAT_TAKEN
                            ? _("The seat in this link's game is taken.")
                        : peer->fault != ARRIVAL_NONE ? arrival_words(peer->fault)
                                                      : "");
}

Phrase friend_fork_words(const PeerStatus *peer)
{
    if (peer->is_older_copy) {
        return phrase("%s", _("This record is an older copy: you have already sent a message that "
                              "it lacks. Paste all the messages since, your own too. Your friend "
                              "will refuse a second message for one turn."));
    }
    return phrase("%s", peer->saw_fork ? arrival_words(ARRIVAL_FORK) : "");
}

static const char *cheat_words(Cheat cheat)
{
    static const char *const texts[CHEAT_COUNT] = {
        [CHEAT_MALFORMED] = N_("a malformed message"),
        [CHEAT_ILLEGAL_ARMY] = N_("an illegal army"),
        [CHEAT_CHANGED_PIECE] = N_("a piece changed in mid-game"),
        [CHEAT_ILLEGAL_MOVE] = N_("an illegal move"),
        [CHEAT_RIGGED_TABLE] = N_("a rigged table"),
        [CHEAT_RIGGED_KEY] = N_("a rigged key"),
        [CHEAT_FALSE_VERDICT] = N_("a false verdict"),
        [CHEAT_FALSE_ENDING] = N_("a false ending"),
        [CHEAT_WITHHELD_ENDING] = N_("a withheld ending"),
        [CHEAT_FALSE_CLOCK] = N_("a false clock"),
        [CHEAT_IMPOSSIBLE_PLAY] = N_("play that no legal army explains"),
    };

    return _(texts[cheat]);
}

Phrase friend_audit_words(const PeerStatus *peer)
{
    const char *opponent = side_name(OPPONENT(peer->side));
    Offence offence = peer->offence;

    switch (peer->stage) {
    case PEER_UNAUDITED:
        return phrase(_("Not audited: %s has not yet revealed its army."), opponent);
    case PEER_AUDITED:
        return phrase(_("Audited: %s played by the rules."), opponent);
    case PEER_CHEATED:
        return offence.ply == 0 ? phrase(_("The audit failed. %s is caught with %s. The record "
                                           "keeps the evidence."),
                                         opponent, cheat_words(offence.cheat))
                                : phrase(_("The audit failed. %s is caught with %s, at move %d. "
                                           "The record keeps the evidence."),
                                         opponent, cheat_words(offence.cheat), offence.ply);
    default:
        return NO_WORDS;
    }
}

Phrase friend_note_words(const Status *status)
{
    const PeerStatus *peer = &status->peer;
    Phrase note = friend_stop_words(peer);

    phrase_add_paragraph(&note, friend_fork_words(peer));
    phrase_add_paragraph(&note, friend_audit_words(peer));
    if (peer->is_asked_for_rematch) {
        phrase_add_paragraph(&note,
                             phrase(_("%s asks for a rematch."), side_name(OPPONENT(peer->side))));
    }
    if (status->seen.phase == PHASE_PLAY && status->plies < SIDE_COUNT) {
        phrase_add_paragraph(
            &note,
            phrase(_("Safety code: %s. If your friend's is the same, nobody is between you."),
                   peer->safety_code.text));
    }
    return note;
}
