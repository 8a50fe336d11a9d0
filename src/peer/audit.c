#include "peer/audit.h"

#include "core/game.h"
#include "core/legal.h"
#include "core/setup.h"
#include "peer/army.h"
#include "record/formation.h"

#include <string.h>

const char *cheat_name(Cheat cheat)
{
    static const char *const names[CHEAT_COUNT] = {
        "none",         "malformed-message", "illegal-army", "changed-piece",
        "illegal-move", "rigged-table",      "rigged-key",   "false-verdict",
        "false-ending", "withheld-ending",   "false-clock",  "impossible-play"};

    return names[cheat];
}

typedef struct {
    Army suspect;
    PublicState state;
    Game referee; /* an ordinary one, with both armies */
} Rerun;

static Cheat check_keys(const Rerun *rerun, const Message *message)
{
    Message honest = *message;

    army_add_keys(&rerun->suspect, &rerun->state, &honest);
    return memcmp(honest.keys, message->keys, sizeof honest.keys) == 0 ? CHEAT_NONE
                                                                       : CHEAT_RIGGED_KEY;
}

static Cheat check_claim(Claim made, Claim honest)
{
    if (made == honest) {
        return CHEAT_NONE;
    }
    return made == CLAIM_NONE ? CHEAT_WITHHELD_ENDING : CHEAT_FALSE_ENDING;
}

static Cheat check_table(const Rerun *rerun, const Message *message, Message *honest)
{
    Battle battle = public_battle(&rerun->state, message);
    uint8_t masks[TYPE_COUNT] = {0};
    Cheat cheat = CHEAT_NONE;

    if (memcmp(honest->table, message->table, TYPE_COUNT) == 0) {
        return CHEAT_NONE;
    }
    /* Unmasked, it shows whether the lie was about the battle or only about an ending. */
    transfer_mask(&rerun->suspect.transfer, &battle, masks);
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        uint8_t made = message->table[type] ^ masks[type];
        uint8_t right = honest->table[type] ^ masks[type];

        if (ENTRY_OUTCOME(made) != ENTRY_OUTCOME(right) || ENTRY_CLAIM(made) >= CLAIM_COUNT) {
            return CHEAT_RIGGED_TABLE;
        }
        if (cheat == CHEAT_NONE) {
            cheat = check_claim(ENTRY_CLAIM(made), ENTRY_CLAIM(right));
        }
    }
    return cheat;
}

static Cheat check_move(const Rerun *rerun, const Message *message)
{
    Message honest = *message;

    if (rerun->referee.truth.phase == PHASE_OVER) {
        return CHEAT_WITHHELD_ENDING;
    }
    if (!is_legal(&rerun->referee.truth, message->from, message->to)) {
        return CHEAT_ILLEGAL_MOVE;
    }
    army_add_table_or_claim(&rerun->suspect, &rerun->state, &honest);

    Cheat cheat = message->attacks ? check_table(rerun, message, &honest)
                                   : check_claim(message->claim, honest.claim);
    return cheat != CHEAT_NONE ? cheat : check_keys(rerun, message);
}

static Cheat check_ending(const Position *truth, Ending ending)
{
    if (truth->phase != PHASE_OVER) {
        return ending.reason >= REASON_RESIGNATION ? CHEAT_NONE : CHEAT_FALSE_ENDING;
    }
    if (ending.reason >= REASON_RESIGNATION) {
        return CHEAT_WITHHELD_ENDING;
    }
    return ending.winner == truth->winner && ending.reason == truth->reason ? CHEAT_NONE
                                                                            : CHEAT_FALSE_ENDING;
}

/* `ply` is moved on if the message has a move to blame. */
static Cheat check(Rerun *rerun, const Message *message, uint16_t *ply)
{
    const Position *truth = &rerun->referee.truth;

    if (message->kind == MESSAGE_ANSWER) {
        return check_keys(rerun, message);
    }
    if (message->kind != MESSAGE_MOVE && message->kind != MESSAGE_END) {
        return CHEAT_NONE;
    }
    if (message->verdict != truth->last.outcome) {
        return CHEAT_FALSE_VERDICT;
    }
    if (message->kind == MESSAGE_END) {
        return check_ending(truth, message->ending);
    }
    ++*ply;
    return check_move(rerun, message);
}

static void read_entry(const Transcript *transcript, size_t index, Encoded *encoded,
                       Message *message)
{
    transcript_get(transcript, index, encoded);
    message_decode(encoded, message);
}

static Cheat begin(Rerun *rerun, const Transcript *transcript, Side suspect, const Reveal *revealed)
{
    Message opening[SIDE_COUNT];
    Encoded encoded;
    Error error;

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        read_entry(transcript, side, &encoded, &opening[side]);
    }

    const Introduction *promised = &opening[suspect].introduction;
    Hash commitment = army_commitment(suspect, revealed);
    if (memcmp(&commitment, &promised->commitment, sizeof commitment) != 0) {
        return CHEAT_CHANGED_PIECE;
    }
    if (!formation_check(revealed->formation, opening[RED].terms.rules, &error)) {
        return CHEAT_ILLEGAL_ARMY;
    }
    army_init(&rerun->suspect, suspect, revealed);
    if (memcmp(&rerun->suspect.transfer.point, &promised->point, POINT_SIZE) != 0) {
        return CHEAT_RIGGED_KEY;
    }
    transfer_meet(&rerun->suspect.transfer, &opening[OPPONENT(suspect)].introduction.point);
    public_init(&rerun->state);
    game_init(&rerun->referee, opening[RED].terms.rules);
    return CHEAT_NONE;
}

Offence audit(const Transcript *transcript, Side suspect, const Reveal *revealed,
              const PieceType *own_formation)
{
    Rerun rerun;
    Offence offence = {begin(&rerun, transcript, suspect, revealed), 0};

    if (offence.cheat != CHEAT_NONE) {
        return offence;
    }
    setup_deploy(rerun.referee.truth.board, suspect, revealed->formation);
    setup_deploy(rerun.referee.truth.board, OPPONENT(suspect), own_formation);
    game_begin(&rerun.referee, RED);

    for (size_t i = 0; i < transcript->count; ++i) {
        Encoded encoded;
        Message message;

        read_entry(transcript, i, &encoded, &message);
        if (IS_NOTE(message.kind)) {
            continue;
        }
        public_settle(&rerun.state, message.verdict);
        if (message.sender == suspect) {
            offence.ply = rerun.state.plies;
            offence.cheat = check(&rerun, &message, &offence.ply);
            if (offence.cheat != CHEAT_NONE) {
                return offence;
            }
        }
        public_add(&rerun.state, &message, &encoded);
        if (message.kind == MESSAGE_MOVE) {
            game_play(&rerun.referee, message.from, message.to);
        }
    }
    return (Offence){CHEAT_NONE, 0};
}
