// The full edition on each filing system, in any drive or directory: it loads, saves and resumes,
// and writes to no memory but its own. tests/econet has the file server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import { watchWrites } from "./harness/citizen.mjs";
import { adfsImage, filesOn } from "./harness/images.mjs";
import { DISC } from "./harness/programs.mjs";

const BOARD_CELLS = 64;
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
    beeb.type("1");
    const dealt = beeb.read("_game", BOARD_CELLS);
    beeb.type("z n s y");
    const saved = beeb.read("_game", BOARD_CELLS);
    assert.notDeepEqual(saved, dealt);
    beeb.type("q y l 1");
    assert.deepEqual(beeb.read("_game", BOARD_CELLS), saved);
    assert.deepEqual([...strays], []);
}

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
