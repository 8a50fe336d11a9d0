// The sprite engine in assembly, held to its twin in C and to its budgets.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { FRAME_CYCLES } from "../bbc/harness/display.mjs";
import { BUILD } from "../bbc/harness/programs.mjs";
import { timeFullGame } from "./full_game.mjs";
import { frameCycles, patternCycles } from "./measure.mjs";
import { watchGlide } from "./monitor.mjs";
import { filmMemory, firstDifference, Probe, run, splitScreens } from "./probe.mjs";
import { tour } from "./tour.mjs";

const ROUNDS = 40;

for (const model of ["B-DFS1.2", "Master"]) {
    test(`random calls to every primitive draw what the preview does, on a ${model}`, async () => {
        const probe = await Probe.start({ model });
        const expected = splitScreens(run(join(BUILD, "tests/gfx/exercise"), [ROUNDS]));
        const actual = filmMemory(probe, () => {
            for (let round = 0; round < ROUNDS; round++) {
                probe.perform("exercise");
            }
        });
        assert.ok(expected.length > ROUNDS);
        assert.equal(firstDifference(actual, expected), -1);
    });
}

test("the full edition glides as the preview does, at every offset and edge", async () => {
    const probe = await Probe.start({ edition: "full", file: "FPROBE" });
    const expected = splitScreens(run(join(BUILD, "tests/gfx/exercise"), [ROUNDS, "glide"]));
    const actual = filmMemory(probe, () => probe.type("space ".repeat(ROUNDS)));
    assert.ok(expected.length > ROUNDS);
    assert.equal(firstDifference(actual, expected), -1);
});

test("every frame of a glide is the preview's, in memory and on the monitor", async () => {
    const probe = await Probe.start({ drawing: true });
    for (const { name, frames, atRest, glide, settle } of tour(probe)) {
        const { dropped, memory } = watchGlide(probe, frames, glide);
        assert.equal(firstDifference(memory, frames), -1, name);
        assert.equal(dropped, 0, name);
        settle();
        assert.ok(probe.screen().equals(atRest), name);
    }
});

test("a stall is counted as dropped frames", async () => {
    const probe = await Probe.start({ drawing: true });
    const move = tour(probe).next().value;
    let steps = 0;
    probe.watch("_gfx_step", () => ++steps === 50 && probe.cpu.polltime(FRAME_CYCLES));
    assert.equal(watchGlide(probe, move.frames, move.glide).dropped, 1);
});

test("a bitmap and a frame keep to their budgets", async () => {
    const probe = await Probe.start();
    assert.ok(patternCycles(probe, 0xff) <= 6500);
    for (const { name, glide, settle } of tour(probe)) {
        const cycles = frameCycles(probe, glide);
        assert.ok(cycles > 0 && cycles <= 16900, `${name}: ${cycles}`);
        settle();
    }
});

test("the full edition's glides and battles keep to their budget, and drop no frame", async () => {
    const { worst, dropped, frames } = await timeFullGame(2);
    assert.ok(frames > 400, `${frames} frames`);
    assert.ok(worst <= 7168, `${worst} cycles`);
    assert.equal(dropped, 0);
});
