// The computer on the disc: the host's easy player, in good time, with its army hidden.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SECOND } from "./harness/beeb.mjs";
import * as game from "./harness/game.mjs";
import { assertSameScreen, jmc } from "./harness/host.mjs";
import { SoloGame } from "./harness/solo.mjs";

/** What the host's engine does as Blue, when it is told the same moves. */
function onHost(seed, rules, moves) {
    const lines = moves.map((move, ply) => `${ply % 2 ? "go 1000\n" : ""}moved ${move}\n`);
    const input = `jmc 1\ngame blue ${[seed, ...rules].join(" ")}\n${lines.join("")}quit\n`;
    const answers = jmc(["engine", "--level", "easy"], input).toString();
    return {
        formation: answers.match(/^formation (.*)/m)[1].split(" "),
        moves: [...answers.matchAll(/^move (.*)/gm)].map((match) => match[1]),
    };
}

function assertPlayedAsHost(solo, seed, rules) {
    const host = onHost(seed, rules, solo.moves);
    const blues = solo.moves.filter((move, ply) => ply % 2).map((move) => move.slice(0, 5));
    assert.deepEqual(solo.armies[game.BLUE], host.formation);
    assert.deepEqual(blues, host.moves);
}

function record(solo) {
    const rows = (army) => army.map((id, i) => id + (i % 6 === 5 ? "\n" : " ")).join("");
    const [red, blue] = solo.armies.map(rows);
    return `jmc 1\nred\n${red}\nblue\n${blue}\nmoves\n${solo.moves.join("\n")}\n`;
}

test("a whole game: the host's moves from the same seed, each within three seconds", async () => {
    const seed = 0x9e3779b9;
    const solo = await SoloGame.start(seed);
    const below = game.seeded(1);
    while (!solo.over) {
        solo.playTurn(below);
    }
    assertPlayedAsHost(solo, seed, []);
    assert.ok(Math.max(...solo.delays) < 3 * SECOND);
    const ending = jmc(["shot", "-", "--raw", "-o", "-"], record(solo));
    assertSameScreen(solo.beeb.screen(), ending, "at the end, with both armies shown");
});

test("under house rules, and across a save, it still plays as on the host", async () => {
    const solo = await SoloGame.start(7, "a b");
    const below = game.seeded(2);
    for (let turn = 0; turn < 14 && !solo.over; turn++) {
        solo.playTurn(below);
        solo.beeb.type(turn === 7 ? "s y q y l 1" : "");
    }
    assert.ok(solo.moves.length > 20);
    assertPlayedAsHost(solo, 7, game.RULES.slice(0, 2));
});

test("nothing that is drawn depends on the computer's army", async () => {
    const [first, second] = [await SoloGame.start(1), await SoloGame.start(0x7654321)];
    assert.notDeepEqual(first.armies[game.BLUE], second.armies[game.BLUE]);
    for (const key of "b 5 return m ? escape space m z b 4 return".split(" ")) {
        [first, second].forEach(({ beeb }) => beeb.type([key]));
        assertSameScreen(first.beeb.screen(), second.beeb.screen(), `after ${key}`);
    }

    // The computer borrows the view to think, and must have given it back before any drawing.
    const { beeb } = first;
    const viewers = new Set();
    for (const label of ["_screen_draw", "_screen_move"]) {
        beeb.watch(label, () => viewers.add(beeb.read(beeb.address("_view") + 73)[0]));
    }
    beeb.type("b5 return");
    assert.deepEqual([...viewers], [game.RED]);
});

test("resigning gives Blue the game", async () => {
    const { beeb } = await SoloGame.start(3);
    beeb.type("x y");
    const { phase, winner } = game.position(beeb);
    assert.deepEqual([phase, winner], [game.OVER, game.BLUE]);
});

test("a held RETURN lets its move finish, and the verdict outlasts the reply", async () => {
    const { beeb } = await SoloGame.start(1);
    const printed = game.transcript(beeb);
    let steps = 0;
    beeb.watch("_gfx_step", () => void steps++);
    beeb.type("b 4 return b 5");
    beeb.keyDown("return");
    beeb.runTo("_screen_draw");
    beeb.keyUp("return");
    assert.equal(steps, 1 + 24 + 16);
    beeb.runTo("_screen_move");
    printed();
    beeb.rest();
    assert.match(printed(), /^ ?[A-Z12 ]*(ATTACK WON|ATTACK LOST|BOTH FELL) RED TO MOVE/);
});
