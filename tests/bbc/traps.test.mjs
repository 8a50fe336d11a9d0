// The ways in which a real machine differs from the one that a program was written on.
// machines.test.mjs has the disc controllers and the second processor, and break.test.mjs BREAK.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import { assertSameScreen, shot } from "./harness/host.mjs";
import { readPicture } from "./harness/png.mjs";
import { BUILD, DISC } from "./harness/programs.mjs";

const CMOS_MODE = 24;
const SHADOW_MODE_1 = 0x19;
const PAGE_VARIABLE = 0x244;
const CRTC_INTERLACE = 8;

/** Types commands at the BASIC prompt. */
async function afterCommands(lines, options) {
    const beeb = await Beeb.create(options);
    beeb.run(2 * SECOND);
    lines.forEach((line) => beeb.command(line));
    return beeb;
}

async function assertShowsGame(beeb, linesDown) {
    beeb.type("1 z");
    const expected = await readPicture(shot("z", ["--scale", "1"]));
    assert.ok(beeb.picture(linesDown).equals(expected), "the monitor shows the game");
}

test("a Master that starts in a shadow mode shows the game", async () => {
    const cmos = (settings) => Object.assign(settings, { [CMOS_MODE]: SHADOW_MODE_1 });
    const beeb = await afterCommands([], { model: "Master", cmos });
    assert.notEqual(beeb.cpu.videoDisplayPage, 0);
    beeb.shiftBreak();
    beeb.rest();
    await assertShowsGame(beeb);
});

test("*SHADOW and a graphics mode do not stop it being started by hand", async () => {
    const beeb = await afterCommands(["*shadow", "mode 2", "*!boot"], { model: "Master" });
    beeb.rest();
    await assertShowsGame(beeb);
});

test("keys arrive although the filing system starts !BOOT with interrupts off", async () => {
    const beeb = await Beeb.create();
    let masked;
    beeb.cpu.debugInstruction.add((pc) => void (pc === 0x3800 && (masked ??= beeb.cpu.p.i)));
    beeb.shiftBreak();
    beeb.rest();
    beeb.type("4");
    assert.equal(masked, true);
    assert.equal(beeb.program.name, "DEMO");
});

test("PAGE may be anywhere", async () => {
    const pages = new Set();
    for (const model of ["Master", "B-DFS1.2", "B1770"]) {
        const beeb = await Beeb.boot({ model });
        pages.add(beeb.ram[PAGE_VARIABLE]);
        beeb.type("1");
        assertSameScreen(beeb.screen(), shot(""), `on ${model}`);
    }
    assert.equal(pages.size, 3);
});

test("every file is addressed to the BBC's own processor", () => {
    const catalogue = readFileSync(DISC).subarray(256, 512);
    assert.ok(catalogue[5] > 0);
    for (let entry = 8; entry <= catalogue[5]; entry += 8) {
        assert.equal(catalogue[entry + 6] & 0xcc, 0xcc);
    }
});

test("ESCAPE, the cursor keys, COPY and the function keys are only keys", async () => {
    const beeb = await afterCommands(["*key0 xy", "*!boot"]);
    beeb.rest();
    beeb.type("escape 1 z return left escape down copy f0 f9 right");
    assertSameScreen(beeb.screen(), shot("z return left escape down right"), "after the keys");
});

test("CAPS LOCK makes no difference", async () => {
    const script = "z n a3 return g y m";
    for (const lock of ["", "capslock"]) {
        const beeb = await Beeb.boot();
        beeb.type(`${lock} d 1 ${script}`);
        assert.equal(beeb.cpu.sysvia.capsLockLight, lock === "");
        const expected = shot(script, ["--raw", "--rules", "no-back-flag"]);
        assertSameScreen(beeb.screen(), expected, lock);
        assert.equal(beeb.read(beeb.address("_game") + 64)[0], 8);
    }
});

for (const [setting, linesDown] of [
    ["255", 8],
    ["1,0", -8],
]) {
    test(`*TV ${setting} moves the picture, and interlace is off`, async () => {
        const beeb = await afterCommands([`*tv ${setting}`]);
        beeb.shiftBreak();
        beeb.rest();
        await assertShowsGame(beeb, linesDown);
        assert.equal(beeb.display.regs[CRTC_INTERLACE] & 3, 0);
    });
}

test("keys typed during loading are forgotten", async () => {
    const beeb = await Beeb.boot();
    beeb.press("1");
    beeb.press("z");
    beeb.runTo("_main");
    beeb.press("z");
    beeb.rest();
    assertSameScreen(beeb.screen(), shot(""), "after loading");
});

test("nothing shows while a program loads over the screen", async () => {
    const beeb = await Beeb.boot({ drawing: true });
    beeb.press("1");
    const loading = beeb.screen();
    beeb.runUntil(() => !beeb.read(0x4000, 64).equals(loading.subarray(0x600, 0x640)), "load");
    let frames = 0;
    beeb.display.onFrame = () => {
        assert.ok(beeb.display.picture().every((byte) => byte === 0));
        frames++;
    };
    beeb.runTo("_main");
    assert.ok(frames > 10);
});

test("the image has the full length of an 80-track disc", () => {
    assert.equal(statSync(DISC).size, 204800);
});

test("a program that would run into the screen does not link", (t) => {
    const folder = mkdtempSync(join(tmpdir(), "jmc-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const link = (size) => {
        const source = ".export _main, _prepare, disc_error\n_main:\n_prepare:\ndisc_error:\n";
        writeFileSync(join(folder, "big.s"), `${source}.res ${size}\n`);
        spawnSync("ca65", ["big.s"], { cwd: folder });
        const map = join(process.env.JMC_SRCDIR, "src/bbc/program.cfg");
        const start = join(BUILD, "6502/src/bbc/start.o");
        return spawnSync("ld65", ["-C", map, start, "big.o", "none.lib"], { cwd: folder });
    };
    assert.equal(link(0x3a00 - 0x1100).status, 0);
    assert.match(link(0x3a01 - 0x1100).stderr.toString(), /overflow/);
});
