// A game in the emulator's memory, and the keys that play one.

import assert from "node:assert/strict";

export const [RED, BLUE] = [0, 1];
export const [SETUP, PLAY, OVER] = [0, 1, 2];
export const TYPES = "gen ltg mjg pln tnk col ltc maj cap lt1 lt2 cav eng spy min flg".split(" ");
/** In the order of the menu's keys, A to D. */
export const RULES = ["tank-beats-engineer", "mine-survives", "officers-needed", "no-back-flag"];
export const SEAT_KEYS = ["z", "m"];
/** From a new hot-seat game to Red's first hand-over, with both armies as dealt. */
export const SKIP_SETUP = "z g y m g y";

const NO_SQUARE = 0xff;
const POSITION_SIZE = 73;

export const squareName = (square) => "abcdef"[square & 7] + ((square >> 3) + 1);
export const moveKeys = (move) => `${move.slice(0, 2)} return ${move.slice(3, 5)} return`;

/** The referee's Position. */
export function position(beeb) {
    const bytes = beeb.read("_game", POSITION_SIZE);
    const [rules, phase, turn, quiet, from, to, outcome, winner, reason] = bytes.subarray(64);
    const last = from === NO_SQUARE ? undefined : `${squareName(from)}-${squareName(to)}`;
    const board = bytes.subarray(0, 64);
    return { board, rules, phase, turn, quiet, last, outcome, winner, reason };
}

/** The squares of a side's formation, in its order. */
export function formationSquares(side) {
    const red = [24, 16, 8, 0].flatMap((rank) => [0, 1, 2, 3, 4, 5].map((file) => rank + file));
    const squares = red.filter((square) => square !== 3);
    return side === RED ? squares : squares.map((square) => (square === 2 ? 58 : 61 - square));
}

export function formation(beeb, side) {
    const { board } = position(beeb);
    return formationSquares(side).map((square) => TYPES[board[square] & 0x1f]);
}

/** The swaps that turn one formation into another. Bridge ends go first, so none gets a mine. */
export function arrangingKeys(side, start, wanted) {
    const squares = formationSquares(side).map(squareName);
    const order = [...new Set([1, 4, ...squares.keys()])];
    const now = [...start];
    return order.flatMap((index, done) => {
        const source = order.slice(done).find((other) => now[other] === wanted[index]);
        [now[index], now[source]] = [now[source], now[index]];
        return source === index ? [] : moveKeys(`${squares[index]}-${squares[source]}`).split(" ");
    });
}

/** A generator of whole numbers below a limit: the same for the same seed. */
export function seeded(seed) {
    let state = seed;
    return (limit) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return (state >>> 12) % limit;
    };
}

/** Picks up pieces at random until one can move, and returns the keys that will put it down. */
export function pickUpAtRandom(beeb, below, type = (script) => beeb.type(script)) {
    const { board, turn } = position(beeb);
    const mark = 0x40 << turn;
    const hasRoom = (square) => [8, -8].some((step) => !((board[square + step] ?? mark) & mark));
    const own = [...board.keys()].filter((square) => board[square] & mark && hasRoom(square));
    for (let tries = 0; tries < 100; tries++) {
        type(`${squareName(own[below(own.length)])} return`);
        const list = beeb.read(beeb.address("_seat") + 3, 16);
        const targets = list.subarray(0, list.indexOf(NO_SQUARE));
        if (targets.length) {
            const enemy = targets.find((square) => board[square]);
            return `${squareName(enemy ?? targets[below(targets.length)])} return`;
        }
    }
    assert.fail("no piece would move");
}

/** Records all that is printed from now on, in capitals. Call the result to take it. */
export function transcript(beeb) {
    let text = "";
    beeb.cpu.debugInstruction.add((pc) => {
        const label = beeb.program?.edition === "full" ? "put_character" : "_gfx_char";
        if (pc === beeb.program?.labels.get(label) && beeb.isOurs(pc) && beeb.cpu.a >= 10) {
            text += beeb.cpu.a > 32 ? String.fromCharCode(beeb.cpu.a).toUpperCase() : " ";
        }
    });
    return () => {
        const taken = text.replace(/ +/g, " ");
        text = "";
        return taken;
    };
}
