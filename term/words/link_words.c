#include "term/words/link_words.h"

#include "record/notation.h"

Phrase link_words(const EconetStatus *econet)
{
    static const char *const empty[SIDE_COUNT] = {N_("Waiting for Red to join..."),
                                                  N_("Waiting for Blue to join...")};
    static const char *const silent[SIDE_COUNT] = {N_("Waiting for Red to answer..."),
                                                   N_("Waiting for Blue to answer...")};
    static const char *const plain[LINK_COUNT] = {
        [LINK_TRY_LATER] = N_("Waiting for the host, which has had too many wrong codes..."),
        [LINK_CATCHING_UP] = N_("Waiting for the moves so far..."),
        [LINK_WRONG_GAME] = N_("The host is playing a different game."),
        [LINK_NO_SEAT] = N_("The host has no free seat."),
        [LINK_NO_HISTORY] = N_("The host cannot repeat the game. Join with your saved file."),
        [LINK_CONTRADICTED] = N_("The host's game contradicts this record, so play has stopped."),
        [LINK_HOST_BEHIND] = N_("The host's record is older than this one, so play has stopped."),
        [LINK_GUEST_AHEAD] = N_("This record is older than the guest's, so play has stopped."),
    };

    switch (econet->link) {
    case LINK_SEAT_EMPTY:
        return phrase("%s", _(empty[econet->awaited]));
    case LINK_GUEST_SILENT:
        return phrase("%s", _(silent[econet->awaited]));
    case LINK_HOST_SILENT:
    case LINK_NO_ANSWER:
        return phrase(_("Waiting for the host at %s..."), econet->address);
    case LINK_WRONG_VERSION:
        return phrase(_("The host speaks version %d of the protocol, and this jmc version %d."),
                      econet->other_version, econet->version);
    case LINK_WRONG_CODE:
        return phrase("%s", econet->code[0] != '\0' ? _("That is not the join code.")
                                                    : _("The host asks for a join code."));
    default:
        return plain[econet->link] != NULL ? phrase("%s", _(plain[econet->link])) : NO_WORDS;
    }
}

Phrase link_remedy_words(const EconetStatus *econet)
{
    static const char *const remedies[LINK_COUNT] = {
        [LINK_NO_ANSWER] = N_("Nothing has answered. Check that the host is running, that the "
                              "address and port are those on its screen, and that no firewall "
                              "blocks UDP. A bridge must list this machine too."),
        [LINK_CONTRADICTED] = N_("If either end resumed from an old copy, resume from the newest. "
                                 "To take the host's game as it is, join again with --rewind."),
        [LINK_HOST_BEHIND] = N_("Ask the host to resume from its newest file. If that is lost, "
                                "join again with --rewind to give up the later moves."),
        [LINK_GUEST_AHEAD] =
            N_("Resume from the newest file. If that is lost, host this one again, "
               "and have the guest join with --rewind."),
    };

    return remedies[econet->link] != NULL ? phrase("%s", _(remedies[econet->link])) : NO_WORDS;
}

Phrase link_report_words(const EconetStatus *econet)
{
    Phrase words = link_words(econet);

    phrase_add_paragraph(&words, link_remedy_words(econet));
    return words;
}

Phrase link_wait_words(const Status *status)
{
    LinkStatus link = status->econet.link;

    if (link >= LINK_FINISHED) {
        return NO_WORDS;
    }
    if (link != LINK_FINE && status->pending.from != NO_SQUARE) {
        return phrase(_("Your move %s is waiting to be sent: the host is not answering."),
                      move_text(status->pending).text);
    }
    if (status->resigning && status->seen.phase == PHASE_SETUP) {
        return phrase("%s", _("You have resigned. It takes effect once both armies are set up."));
    }
    return link != LINK_FINE ? link_words(&status->econet)
           : status->busy    ? phrase("%s", _("Waiting for the host's verdict..."))
                             : NO_WORDS;
}

Phrase invitation_words(const EconetStatus *econet)
{
    Phrase words = phrase(_("Address: %s"), econet->address);
    Phrase code = phrase(_("Join code: %s"), econet->code);

    text_make_safe(code.text);
    phrase_add_paragraph(&words, econet->code[0] != '\0' ? code : NO_WORDS);
    return econet->role == ROLE_GUEST ? NO_WORDS : words;
}

Phrase stranger_words(const EconetStatus *econet)
{
    if (econet->role == ROLE_GUEST || econet->other_version == 0) {
        return NO_WORDS;
    }
    return phrase(_("Refused a guest that speaks version %d of the protocol, not version %d."),
                  econet->other_version, econet->version);
}

Phrase adopted_words(const EconetStatus *econet)
{
    return econet->adopted_moves
               ? phrase("%s", _("This file was an old copy, so the host has supplied the later "
                                "moves, yours among them."))
               : NO_WORDS;
}

Phrase audit_words(const EconetStatus *econet)
{
    Phrase words = NO_WORDS;

    if (econet->audit == AUDIT_HONEST) {
        words = phrase("%s", _("Audit passed: every verdict was honest."));
    } else if (econet->audit == AUDIT_FAILED) {
        words = phrase("%s", _("Audit FAILED: the host was not honest."));
        if (econet->audit_failure != NULL && econet->audit_failure[0] != '\0') {
            phrase_add(&words, " (%.300s)", econet->audit_failure);
        }
    } else if (econet->audit == AUDIT_NONE) {
        words = phrase("%s", _("This game is not audited: the host makes no commitment."));
    }
    return words;
}

Phrase link_note_words(const EconetStatus *econet)
{
    Phrase note = audit_words(econet);

    if (econet->link == LINK_SEAT_EMPTY || econet->link == LINK_GUEST_SILENT) {
        phrase_add_paragraph(&note, invitation_words(econet));
        phrase_add_paragraph(&note, stranger_words(econet));
    }
    phrase_add_paragraph(&note, adopted_words(econet));
    phrase_add_paragraph(&note, link_remedy_words(econet));
    return note;
}
