// The hand-over in the disc's own hot-seat program, timed at the hardware.

import { Beeb } from "../bbc/harness/beeb.mjs";

const PALETTE = 0xfe21;
const [ENTRIES, BLACK] = [16, 7];
const INSERT_VECTOR = 0x22a;
const KEYBOARD_BUFFER = 0;

/** The keys that leave both armies as they are dealt. */
export const DEALT = "z g y m g y";

/** Each turn's seat key and squares. It enters both headquarters, and crosses both bridges. */
export const OPENING = [
    ["z", "c 4", "c 8"], ["m", "d 5", "d 1"], ["z", "b 4", "b 5"], ["m", "e 5", "e 4"],
    ["z", "b 5", "b 6"], ["m", "e 4", "e 3"],
];

/** A hot-seat game at Red's first move. */
export async function startGame(setUp = DEALT) {
    const beeb = await Beeb.boot();
    beeb.type(`1 ${setUp}`);
    return beeb;
}

/**
 * Presses a key and waits for rest. Returns the cycles, from when the MOS took the key, until:
 *     hidden   the write that made the last colour black
 *     ready    the program was ready to bring the colours back
 *     shown    the first write that did
 *     rest     it had finished
 * `uncovered` is screen memory as the colours came back.
 */
export function timeKey(beeb, key) {
    const { cpu } = beeb;
    const times = {};
    const lit = new Set(Array(ENTRIES).keys());
    const insert = beeb.read(INSERT_VECTOR, 2).readUInt16LE();
    let taken;
    let uncovered;

    const hooks = [
        cpu.debugInstruction.add((pc) => {
            if (pc === insert && cpu.x === KEYBOARD_BUFFER) {
                taken ??= beeb.cycles;
            }
        }),
        beeb.watch("_gfx_unblank", () => (times.ready ??= beeb.cycles)),
        cpu.debugWrite.add((address, value) => {
            if (address !== PALETTE) {
                return;
            }
            if ((value & BLACK) === BLACK) {
                lit.delete(value >> 4);
                times.hidden ??= lit.size === 0 ? beeb.cycles : undefined;
            } else if (times.shown === undefined) {
                times.shown = beeb.cycles;
                uncovered = beeb.screen();
            }
        }),
    ];
    beeb.type(key);
    times.rest = beeb.cycles;
    hooks.forEach((hook) => hook.remove());
    const since = Object.entries(times).map(([name, time]) => [name, time - taken]);
    return { ...Object.fromEntries(since), uncovered };
}

/**
 * Plays an opening with the fullest boards, the most marked targets and some losses, and returns
 * the times of each key that reveals a view and of each that ends a move.
 */
export function timeOpening(beeb) {
    return OPENING.map(([seat, from, to]) => {
        const reveal = timeKey(beeb, seat);
        beeb.type(`${from} return ${to}`);
        return { reveal, move: timeKey(beeb, "return") };
    });
}
