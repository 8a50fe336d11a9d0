// A short game, and the keys that take two machines through it.

import assert from "node:assert/strict";

import { SECOND } from "../bbc/harness/beeb.mjs";
import { shows, waitForText } from "./screen.mjs";

export const PHASE = { SETUP: 0, PLAY: 1, OVER: 2 };
export const OUTCOMES = ["", "won", "lost", "both"];
const HIDDEN = 16;

/** Each side's swaps from the first stock formation, and the formations that they make. */
export const SWAPS = {
    red: "d3 return b4 return c4 return d4 return",
    blue: "c8 return a8 return b8 return f8 return",
};
export const FORMATIONS = {
    red:
        "cap gen tnk pln mjg lt1 eng tnk lt2 ltg col pln " +
        "lt1 cav flg spy ltc eng lt2 maj min min cap",
    blue:
        "cap ltg pln tnk mjg lt1 eng tnk lt2 gen col pln " +
        "lt1 cav flg spy ltc eng min maj cap lt2 min",
};

/** Red's general walks to the headquarters, and every kind of outcome happens on the way. */
export const MOVES = [
    "b4-b5 won",
    "d5-d4 both",
    "b5-b6 won",
    "e5-e4 won",
    "b6-b7 won",
    "b8-b7 lost",
    "b7-b8",
    "a5-b5",
    "b8-c8 won",
];

/** From src/play/dossier.h. */
export const DOSSIER_BATTLES = 116;
export const DOSSIER_SIZE = 209;

const SIDE_MARKS = [0x40, 0x80];
const VIEW = { size: 74, phase: 65, last: 68, viewer: 73 };

const squareName = (square) => "abcdefgh"[square & 7] + ((square >> 3) + 1);

/** The program's `view`, which is all that it draws from. */
export function viewOf(beeb) {
    const bytes = beeb.read("_view", VIEW.size);
    const [from, to, outcome] = bytes.subarray(VIEW.last);
    return {
        board: bytes.subarray(0, 64),
        phase: bytes[VIEW.phase],
        last: `${squareName(from)}-${squareName(to)} ${OUTCOMES[outcome]}`.trim(),
        viewer: bytes[VIEW.viewer],
    };
}

/** Waits until a machine is in a program, and at rest there. */
export function enter(beeb, program) {
    beeb.runUntil(() => beeb.program?.name === program, program);
    beeb.rest();
}

/** Boots all the machines at once, and takes each to the Econet lobby. */
export function openLobbies(...machines) {
    for (const beeb of machines) {
        beeb.keyDown("shift");
        beeb.pressBreak();
    }
    machines[0].run(SECOND);
    machines.forEach((beeb) => beeb.keyUp("shift"));
    machines.forEach((beeb) => enter(beeb, "MENU"));
    machines.forEach((beeb) => beeb.press("3"));
    machines.forEach((beeb) => enter(beeb, "LOBBY"));
}

export function joinByBroadcast(guest, station) {
    guest.type("2");
    waitForText(guest, `1  STATION ${station}`);
    guest.press("1");
}

export function joinByNumber(guest, station) {
    guest.type(["3", ...String(station)]);
    guest.press("return");
}

export function setUp(beeb, side) {
    beeb.type(`${SWAPS[side]} g`);
    beeb.press("y");
}

export function awaitPlay(beeb) {
    beeb.runUntil(() => viewOf(beeb).phase === PHASE.PLAY, "start of the game");
    beeb.rest();
}

/** Two BBCs with their set-ups open: the host is station 1, and the guest joins it by number. */
export async function seatTwo(network, hostModel, guestModel, hostOptions, guestOptions) {
    const host = await network.add(1, hostModel, hostOptions);
    const guest = await network.add(2, guestModel, guestOptions);
    openLobbies(host, guest);
    host.type("1");
    joinByNumber(guest, 1);
    enter(host, "HOST");
    enter(guest, "GUEST");
    return { host, guest };
}

/** Resets a host, and loads its first saved game. */
export function resume(host) {
    host.shiftBreak();
    enter(host, "MENU");
    host.type("l");
    host.press("1");
    enter(host, "HOST");
}

export function beginGame({ host, guest }) {
    setUp(guest, "blue");
    setUp(host, "red");
    awaitPlay(host);
    awaitPlay(guest);
}

/** Types all of a move but the RETURN that makes it. */
export function aim(beeb, move) {
    beeb.type(`${move.slice(0, 2)} return ${move.slice(3, 5)}`);
}

export function awaitMove(beeb, move) {
    beeb.runUntil(() => viewOf(beeb).last === move, move);
    beeb.rest();
}

/** Plays MOVES from one index up to another. Each must reach both screens with its outcome. */
export function play({ host, guest }, first = 0, end = MOVES.length) {
    for (let ply = first; ply < end; ply++) {
        const mover = ply % 2 ? guest : host;
        aim(mover, MOVES[ply]);
        mover.press("return");
        awaitMove(host, MOVES[ply]);
        awaitMove(guest, MOVES[ply]);
    }
}

/** The game is over, and the screen has both armies face up. */
export function assertRedWon(beeb) {
    const { board, phase } = viewOf(beeb);
    assert.equal(phase, PHASE.OVER);
    assert.ok(board.every((piece) => !(piece & HIDDEN)));
    assert.ok(shows(beeb, "RED WINS"));
}

/** The view has a side's pieces, 0 for Red or 1 for Blue, and none of their types. */
export function assertHides(beeb, side) {
    const enemies = viewOf(beeb).board.filter((piece) => piece & SIDE_MARKS[side]);
    assert.ok(enemies.length > 0);
    assert.ok(enemies.every((piece) => piece === (SIDE_MARKS[side] | HIDDEN)));
}

export function assertWholeRecord(text) {
    const record = text.replace(/\s+/g, " ");
    for (const part of [`red ${FORMATIONS.red}`, `blue ${FORMATIONS.blue}`, MOVES.join(" ")]) {
        assert.ok(record.includes(part), `${part} in ${record}`);
    }
}
