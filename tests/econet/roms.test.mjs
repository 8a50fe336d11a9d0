// The check that `make check-roms` makes of each ROM.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { faultOf } from "./roms.mjs";

const JSBEEB = join(createRequire(import.meta.url).resolve("jsbeeb/src/utils.js"), "..", "..");
const jsbeebRom = (name) => readFileSync(join(JSBEEB, "public", "roms", name));

test("an unknown ROM that is tried anyway plays as host and as guest", async () => {
    const rom = jsbeebRom("master/anfs-4.25.rom");
    rom.write("4.26", rom.indexOf("4.25"));
    assert.equal(await faultOf(rom), undefined);
});

test("what is not a network ROM fails, with the cause", async () => {
    assert.match(await faultOf(Buffer.from("text")), /not a paged ROM/);
    assert.match(await faultOf(jsbeebRom("BASIC.ROM")), /^as host, it does not answer/);
});
