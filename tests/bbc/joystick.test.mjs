// The full edition's joystick.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import * as game from "./harness/game.mjs";

const CENTRE = [0x8000, 0x8000];
const READINGS = {
    left: [0xffff, 0x8000],
    right: [0, 0x8000],
    up: [0x8000, 0xffff],
    down: [0x8000, 0],
};
const TAP = SECOND / 8;

/** Red to move, with the cursor on a2. */
async function startGame() {
    const beeb = await Beeb.boot({ edition: "full", quick: true });
    let readings = CENTRE;
    const stick = { getValue: (channel) => readings[channel], dispose() {} };
    [0, 1].forEach((channel) => beeb.cpu.adconverter.setChannelSource(channel, stick));
    const hold = (word, cycles = TAP) => {
        readings = READINGS[word] ?? CENTRE;
        beeb.cpu.sysvia.setJoystickButton(0, word === "fire");
        beeb.run(cycles);
        readings = CENTRE;
        beeb.cpu.sysvia.setJoystickButton(0, false);
        beeb.run(TAP);
        beeb.rest();
    };
    beeb.type(`1 ${game.SKIP_SETUP} z a2`);
    return { beeb, hold, cursor: () => game.squareName(beeb.read("_seat")[0]) };
}

test("the stick is ignored until fire is pressed, and then plays a move", async () => {
    const { beeb, hold, cursor } = await startGame();
    hold("up");
    assert.equal(cursor(), "a2");
    hold("fire");
    const path = ["up", "right", "right", "down", "left", "up", "up"].map((way) => {
        hold(way);
        return cursor();
    });
    assert.deepEqual(path, ["a3", "b3", "c3", "c2", "b2", "b3", "b4"]);
    hold("fire", SECOND); // which must not repeat, and put the piece back
    hold("up");
    hold("fire");
    assert.equal(game.position(beeb).last, "b4-b5");
});

test("a direction repeats after 0.4 s", async () => {
    const { hold, cursor } = await startGame();
    hold("fire");
    hold("right", 0.35 * SECOND);
    assert.equal(cursor(), "b2");
    hold("right", 0.65 * SECOND);
    assert.equal(cursor(), "e2");
});
