// The full edition on each filing system, in any drive or directory: it loads, saves and resumes,
// and writes to no memory but its own. tests/econet has the file server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import { watchWrites } from "./harness/citizen.mjs";
import * as game from "./harness/game.mjs";
import { adfsImage, filesOn } from "./harness/images.mjs";
import { DISC } from "./harness/programs.mjs";

const BLANK_DISC = Buffer.alloc(204800);

async function start(options, command, prepare = () => {}) {
    const beeb = await Beeb.create({ edition: "full", ...options });
    prepare(beeb);
    beeb.run(3 * SECOND);
    beeb.command(command);
    beeb.rest();
    return beeb;
}

function assertSavesAndResumes(beeb) {
    assert.equal(beeb.program.edition, "full");
    const strays = watchWrites(beeb);
    beeb.type(`1 ${game.SKIP_SETUP} z ${game.moveKeys("b4-b5")} m s y`);
    const saved = game.position(beeb);
    assert.equal(saved.last, "b4-b5");
    beeb.type("q y l 1");
    assert.deepEqual(game.position(beeb), saved);
    assert.deepEqual([...strays], []);
}

test("a Model B with a second processor", async () => {
    assertSavesAndResumes(await start({ model: "B1770", tube: true }, "*!boot"));
});

for (const model of ["B1770A", "MasterADFS"]) {
    test(`a directory of ADFS on a ${model}`, async () => {
        assertSavesAndResumes(await start({ model, disc: adfsImage("JMC") }, "*run $.jmc.!boot"));
    });
}

test("drive 1 of a Model B with DFS 0.9", async () => {
    const inDriveOne = (beeb) => beeb.insert(DISC, { drive: 1 });
    const beeb = await start({ model: "B-DFS0.9", disc: BLANK_DISC }, "*run :1.!boot", inDriveOne);
    assertSavesAndResumes(beeb);
    assert.ok(filesOn(beeb.discImage()).some(({ name }) => name === "SAVE1"));
});
