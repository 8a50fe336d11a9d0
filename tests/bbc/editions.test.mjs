// Which edition !BOOT chooses, and what it says when it can run neither.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import { transcript } from "./harness/game.mjs";
import { adfsImage, filesOn } from "./harness/images.mjs";
import { BOOT, BUILD } from "./harness/programs.mjs";

const BANK_NUMBER = 0x384;
const OSHWM_VARIABLES = [0x243, 0x244];
const DFS_FILES = 31;
const SAVES = 9;
const ROM_HEADER = Buffer.from("\0\0\0\x60\0\0\x80\x0a\0R\0(C)\0", "latin1");

/** Boots with no key held, whatever the machine has. */
async function bootWith(options, prepare = () => {}) {
    const beeb = await Beeb.create({ edition: "full", quick: true, ...options });
    prepare(beeb);
    beeb.shiftBreak();
    beeb.rest();
    return beeb;
}

function assertSavesSolo(beeb) {
    const printed = transcript(beeb);
    beeb.type("2 s y");
    assert.deepEqual([beeb.program.name, beeb.program.edition], ["SOLO", "32k"]);
    assert.match(printed(), /GAME SAVED/);
}

test("an unexpanded Model B, and a Master whose links select ROM, get the 32K edition", async () => {
    for (const model of ["B-DFS1.2", "Master"]) {
        assert.equal((await bootWith({ model, banks: [] })).program.edition, "32k");
    }
});

test("CTRL, held while !BOOT loads, gives a Master the 32K edition", async () => {
    const beeb = await Beeb.create({ edition: "full" });
    beeb.shiftBreak();
    beeb.keyDown("ctrl");
    beeb.rest();
    assert.equal(beeb.program.edition, "32k");
});

test("a bank that holds a ROM image is left alone, as are the other free ones", async () => {
    const fill = (beeb, bank) => beeb.bank(bank).fill(bank).set(bank > 5 ? ROM_HEADER : []);
    const beeb = await bootWith({}, (b) => [4, 5, 6, 7].forEach((bank) => fill(b, bank)));
    assert.equal(beeb.ram[BANK_NUMBER], 5);
    beeb.type("1");
    beeb.pressBreak();
    beeb.run(2 * SECOND);
    for (const bank of [4, 6, 7]) {
        assert.ok(beeb.bank(bank).subarray(ROM_HEADER.length).every((byte) => byte === bank));
    }
});

test("a second processor does not cost a Model B the full edition", async () => {
    assert.equal((await bootWith({ model: "B1770", tube: true })).program.edition, "full");
});

test("a Model B whose only bank holds a ROM image gets the 32K edition", async () => {
    const beeb = await bootWith({ model: "B-DFS1.2" }, (b) => b.bank(0).set(ROM_HEADER));
    assert.equal(beeb.program.edition, "32k");
});

test("so does one whose ROMs have raised PAGE above &2100", async () => {
    const raise = (beeb) => OSHWM_VARIABLES.forEach((address) => (beeb.ram[address] = 0x22));
    const beeb = await bootWith({ model: "B-DFS1.2" }, (b) =>
        b.cpu.debugInstruction.add((pc) => void (pc === BOOT && !b.program && raise(b))),
    );
    assert.equal(beeb.program.edition, "32k");
});

test("the 40-track image has the 32K edition, which saves on it", async () => {
    const disc = readFileSync(join(BUILD, "jmc40.ssd"));
    assert.equal(disc.length, 40 * 10 * 256);
    assert.equal(disc.readUInt16BE(0x106) & 0x3ff, 40 * 10);
    const beeb = await bootWith({ disc });
    assertSavesSolo(beeb);
});

test("the catalogue has room for nine saves and the formations", () => {
    assert.ok(filesOn().length + SAVES + 1 <= DFS_FILES);
});

test("an unexpanded Model B says that it cannot run from ADFS, and is left in order", async () => {
    const beeb = await Beeb.create({ model: "B1770A", disc: adfsImage("JMC") });
    beeb.run(3 * SECOND);
    beeb.command("*run $.jmc.!boot");
    beeb.runUntil(() => beeb.printed().endsWith("rules it out. >"), "refusal");
    assert.match(beeb.printed(), /32K edition cannot run from here/);
    beeb.command("print 617*2");
    assert.match(beeb.printed(), /1234 >$/);
});

test("a Master runs the 32K edition from ADFS", async () => {
    const beeb = await Beeb.create({ model: "MasterADFS", disc: adfsImage("JMC") });
    beeb.run(3 * SECOND);
    beeb.command("*run $.jmc.!boot");
    beeb.rest();
    assertSavesSolo(beeb);
});
