// BREAK must leave nothing of either army. Two games that differ only in their secrets are
// stopped at the same moment, and then all of their memory must be the same.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Beeb, SECOND } from "./harness/beeb.mjs";
import * as game from "./harness/game.mjs";

const ALL_RAM = 0x10000; // with the Master's shadow screen and private RAM
const BREAK_AT = 22 * SECOND;

const GAMES = [
    `z n ${game.moveKeys("a1-c4")} g y m n g y z b4 return`,
    `z n n ${game.moveKeys("f2-a3")} g y m n n n g y z e4 return`,
];

async function memoryAround(options, script, modifier) {
    const beeb = await Beeb.boot({ quick: true, ...options });
    const bank = beeb.program.edition === "full" ? beeb.bank() : Buffer.alloc(0);
    const memory = () => Buffer.concat([beeb.cpu.ramRomOs.subarray(0, ALL_RAM), bank]);
    beeb.type(`1 ${script}`);
    assert.ok(beeb.cycles < BREAK_AT);
    beeb.run(BREAK_AT - beeb.cycles);
    // To the very cycle, or the MOS's own interrupts would leave different traces.
    beeb.cpu.polltime(BREAK_AT + 10_000 - beeb.cycles);
    const before = memory();

    modifier.forEach((key) => beeb.keyDown(key));
    beeb.pressBreak();
    beeb.run(SECOND);
    modifier.forEach((key) => beeb.keyUp(key));
    beeb.run(SECOND / 2);
    assert.match(beeb.printed(), /BASIC >/);
    return { before, after: memory() };
}

function differences(first, second) {
    const addresses = [...first.keys()].filter((address) => first[address] !== second[address]);
    return addresses.map((address) => address.toString(16));
}

for (const [name, options, modifier] of [
    ["BREAK on a Model B", { model: "B-DFS1.2" }, []],
    ["CTRL+BREAK on a Model B", { model: "B-DFS0.9" }, ["ctrl"]],
    ["BREAK on a Master", { model: "Master" }, []],
    ["CTRL+BREAK on a Master", { model: "Master" }, ["ctrl"]],
    ["BREAK with a second processor", { tube: true }, []],
    ["BREAK in the full edition on a Model B", { edition: "full", model: "B1770" }, []],
    ["BREAK in the full edition on a Master", { edition: "full" }, []],
]) {
    test(name, async () => {
        const first = await memoryAround(options, GAMES[0], modifier);
        const second = await memoryAround(options, GAMES[1], modifier);

        assert.ok(differences(first.before, second.before).length > 200);
        assert.deepEqual(differences(first.after, second.after), []);
        assert.ok(first.after.subarray(ALL_RAM).every((byte) => byte === 0), "the bank is empty");
    });
}
