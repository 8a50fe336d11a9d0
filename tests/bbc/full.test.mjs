// The full edition's games against the computer, its saves and formations, and its hand-over.

import assert from "node:assert/strict";
import { test } from "node:test";

import { timeKey } from "../gfx/handover.mjs";
import { Beeb } from "./harness/beeb.mjs";
import { FRAME_CYCLES } from "./harness/display.mjs";
import * as game from "./harness/game.mjs";
import { assertSameScreen, discCommand, jmc } from "./harness/host.mjs";

/** As in display.s. */
const BLANK_FRAMES = 28;
const STACK_FLOOR = 0x90;
const SEED = 0x9e3779b9;
const SIDES = ["red", "blue"];

/** Presses the key that loads a program, whose dealing then starts from SEED. */
function loadSeeded(beeb, key) {
    beeb.press(key);
    beeb.runTo("_prepare");
    beeb.write("_handover", new Uint8Array(Uint32Array.of(SEED).buffer));
    beeb.rest();
}

function playTurns(beeb, turns, below) {
    for (; turns > 0 && game.position(beeb).phase === game.PLAY; turns--) {
        beeb.type(game.pickUpAtRandom(beeb, below));
    }
}

/** Tells the host's engine the moves of a record, and returns those that it would have made. */
function hostPlays(level, side, moves) {
    const lines = moves.map((move, ply) => `${ply % 2 === side ? "go 1000\n" : ""}moved ${move}\n`);
    const input = `jmc 1\ngame ${SIDES[side]} ${SEED}\n${lines.join("")}quit\n`;
    const answers = jmc(["engine", "--level", level], input).toString();
    return {
        formation: answers.match(/^formation (.*)/m)[1].split(" "),
        moves: [...answers.matchAll(/^move (.*)/gm)].map((match) => match[1]),
    };
}

const exported = (beeb) => discCommand(beeb.discImage(), ["export", "1", "-"]).text;

function assertPlayedAsHost(record, level, side, army) {
    const moves = record.match(/[a-f][1-8]-[a-f][1-8]( won| lost| both)?/g);
    const host = hostPlays(level, side, moves);
    const own = moves.filter((move, ply) => ply % 2 === side).map((move) => move.slice(0, 5));
    assert.ok(own.length >= 4);
    assert.deepEqual(army, host.formation);
    assert.deepEqual(own, host.moves);
}

async function resumeIn32k(disc) {
    const beeb = await Beeb.boot({ disc });
    const printed = game.transcript(beeb);
    beeb.type("l 1");
    return { beeb, printed: printed() };
}

test("as Blue against easy: the host's moves across a save, a whole record, a rematch", async () => {
    const beeb = await Beeb.boot({ edition: "full" });
    const below = game.seeded(1);
    beeb.type("s");
    loadSeeded(beeb, "2");
    const army = game.formation(beeb, game.RED);
    // The computer borrows the view and the dossier, and must give them back before any drawing.
    const drawnFor = new Set();
    const watches = ["_board_draw", "_full_move", "_full_panel_draw"].map((label) =>
        beeb.watch(label, () => {
            drawnFor.add(beeb.read(beeb.address("_view") + 73)[0]).add(beeb.read("_dossier")[0]);
        }),
    );
    beeb.type("g y");
    playTurns(beeb, 4, below);
    watches.forEach((watch) => watch.remove());
    assert.deepEqual([...drawnFor], [game.BLUE]);
    beeb.type("a1 p e5 s y space m");
    const before = beeb.screen();
    beeb.type("q y l 1");
    assertSameScreen(beeb.screen(), before, "on resuming, with its history and its guess");
    assert.match((await resumeIn32k(beeb.discImage())).printed, /RED COMPUTER: FULL EDITION ONLY/);

    playTurns(beeb, 3, below);
    beeb.type("x y s y space");
    const record = exported(beeb);
    assertPlayedAsHost(record, "easy", game.RED, army);
    const ending = jmc(["shot", "-", "--edition", "full", "--raw", "-o", "-"], record);
    assertSameScreen(beeb.screen(), ending, "at the end, with Blue at the bottom");

    const printed = game.transcript(beeb);
    beeb.type("n y");
    assert.match(printed(), /RED SETS UP/);
    beeb.type("g y o y");
    assert.equal(game.position(beeb).winner, 2, "with no lead, it agrees to a draw");
});

test("against bbc on a Model B: a save keeps its slot and its level, and easy takes it up", async () => {
    const beeb = await Beeb.boot({ edition: "full", model: "B1770" });
    const below = game.seeded(2);
    beeb.type("e 2 s y g");
    loadSeeded(beeb, "y");
    const army = game.formation(beeb, game.BLUE);
    playTurns(beeb, 2, below);
    beeb.type("s y q y l 1");
    playTurns(beeb, 2, below);
    beeb.type("s y");
    assert.match(exported(beeb), /bbc/);
    assertPlayedAsHost(exported(beeb), "bbc", game.BLUE, army);

    const small = (await resumeIn32k(beeb.discImage())).beeb;
    assert.deepEqual(game.position(small), game.position(beeb));
    playTurns(small, 1, below);
    small.type("s y");
    assert.equal(exported(small), exported(beeb), "the 32K edition spares the save with the moves");
});

test("a named formation outlasts the machine, and a damaged file is left alone", async () => {
    const first = await Beeb.boot({ edition: "full" });
    let deepest = 0xff;
    first.type("1");
    first.cpu.debugInstruction.add(() => void (deepest = Math.min(deepest, first.cpu.s)));
    first.type("z r k s 9 w a l l return");
    assert.ok(deepest >= STACK_FLOOR, "the filing system is called from no deeper than this");
    const disc = first.discImage();

    const beeb = await Beeb.boot({ edition: "full", disc });
    const printed = game.transcript(beeb);
    beeb.type("s 2 k 9");
    assert.match(printed(), /9 ?WALL/);
    assert.deepEqual(game.formation(beeb, game.BLUE), game.formation(first, game.RED));

    disc[disc.lastIndexOf("JMF\x01") + 3] = 2;
    beeb.runUntil(() => !beeb.cpu.fdc.drives[0].spinning, "rest for the motor");
    beeb.insert(Buffer.from(disc));
    beeb.type("k s 1 a return");
    assert.match(printed(), /CANNOT BE READ.*NOT SAVED/);
    assert.ok(beeb.discImage().equals(disc));
});

test("the hand-over hides at once, and its blank outlasts the slowest", async () => {
    const [RECORDS, BATTLES, MOVED_AND_BEAT_GENERAL, BOTH_FELL] = [70, 116, 0x80, 0xc0];
    const [RED_PLANE, RED_HQ] = [26, 2];
    const beeb = await Beeb.boot({ edition: "full", model: "B-DFS1.2" });
    beeb.type(`1 ${game.SKIP_SETUP}`);
    // The most to wipe: a whole army's icons, a mark on every enemy, and a plane's 15 targets.
    const board = beeb.read("_game", 64);
    [board[RED_HQ], board[RED_PLANE]] = [board[RED_PLANE], board[RED_HQ]];
    [1, 4, 10, 11, 18, 19, 26, 27].forEach((square) => (board[square] = 0));
    beeb.write("_game", board);
    beeb.type("z");
    beeb.write(beeb.address("_dossier") + RECORDS, Array(23).fill(MOVED_AND_BEAT_GENERAL));
    // And the most to draw: a full log.
    beeb.write(beeb.address("_dossier") + BATTLES, [3, BOTH_FELL, BOTH_FELL, BOTH_FELL]);
    beeb.type("c1 return c8");

    const { hidden, ready, shown } = timeKey(beeb, "return");
    assert.ok(hidden <= 40_000, `${hidden}`);
    assert.ok(ready - hidden < (BLANK_FRAMES - 1) * FRAME_CYCLES, `${ready - hidden}`);
    assert.ok(shown - hidden > (BLANK_FRAMES - 1.1) * FRAME_CYCLES, `${shown - hidden}`);
});
