// The same session on every machine: boot, play, save, load, the computer, and BREAK.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Network } from "../econet/wire/network.mjs";
import { Beeb, SECOND } from "./harness/beeb.mjs";
import * as game from "./harness/game.mjs";
import { assertSameScreen, shot } from "./harness/host.mjs";
import { readPicture } from "./harness/png.mjs";

const MACHINES = {
    "Model B, DFS 0.9": () => Beeb.create({ model: "B-DFS0.9" }),
    "Model B, DFS 1.2": () => Beeb.create({ model: "B-DFS1.2" }),
    "Model B, 1770 DFS and ADFS": () => Beeb.create({ model: "B1770" }),
    "Master 128": () => Beeb.create({ model: "Master" }),
    "Model B with a second processor": () => Beeb.create({ tube: true }),
    "Master with a second processor": () => Beeb.create({ model: "Master", tube: true }),
    "Model B with Econet": () => new Network().add(1, "B-DFS1.2"),
    "Master with Econet": () => new Network().add(1, "Master"),
};

const OPENING = `${game.SKIP_SETUP} z ${game.moveKeys("b4-b5")}`;
// The far end of the C stack, which is also where the processor's would go next.
const STACK_GAP = { address: 0x180, bytes: Buffer.alloc(8, 0xa5) };

for (const [name, create] of Object.entries(MACHINES)) {
    test(name, async () => {
        const beeb = await create();
        beeb.shiftBreak();
        beeb.rest();
        beeb.write(STACK_GAP.address, STACK_GAP.bytes);

        beeb.type(`1 ${OPENING} m s y`);
        assertSameScreen(beeb.screen(), shot(`${OPENING} m s y`), "after saving");
        const expected = await readPicture(shot(`${OPENING} m s y`, ["--scale", "1"]));
        assert.ok(beeb.picture().equals(expected), "the monitor shows the preview's picture");

        // The filing system has had its chance to spoil the program.
        const more = `${game.moveKeys("e5-e4")} z ? space z`;
        beeb.type(more);
        assertSameScreen(beeb.screen(), shot(`${OPENING} m s y ${more}`), "playing on");

        beeb.type("q y l 1");
        assertSameScreen(beeb.screen(), shot(OPENING), "after loading");

        beeb.type(`q y 2 g y ${game.moveKeys("b4-b5")}`);
        assert.equal(game.position(beeb).turn, game.RED);
        assert.notEqual(game.position(beeb).last, "b4-b5");
        assert.deepEqual(beeb.read(STACK_GAP.address, STACK_GAP.bytes.length), STACK_GAP.bytes);

        beeb.pressBreak();
        beeb.run(2 * SECOND);
        assert.match(beeb.printed(), /BASIC >/);
        beeb.shiftBreak();
        beeb.rest();
        assert.equal(beeb.program.name, "MENU");
    });
}
