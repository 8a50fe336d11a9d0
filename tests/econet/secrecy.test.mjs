// What another station, or the next person at the keyboard, can read.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SECOND } from "../bbc/harness/beeb.mjs";
import { SCREEN } from "../bbc/harness/display.mjs";
import { beginGame, play, seatTwo } from "./game.mjs";
import { Network } from "./wire/network.mjs";
import { Station } from "./wire/station.mjs";

const ONLOOKER = 9;

function peek(onlooker, beeb, address) {
    let answer;
    onlooker.peek(beeb.cpu.econet.stationId, address, 32, (bytes) => (answer = bytes));
    beeb.runUntil(() => answer !== undefined, "end of the peek");
    return answer;
}

function assertUnreadable(onlooker, beeb) {
    for (const address of [beeb.address("_view"), SCREEN.address]) {
        assert.equal(peek(onlooker, beeb, address), null);
    }
}

test("a peek reads either machine in BASIC, and neither during a game", async () => {
    const network = new Network();
    const onlooker = network.wire.attach(new Station(ONLOOKER));
    const pair = await seatTwo(network, "B-DFS1.2", "Master", {}, { edition: "full" });
    const machines = Object.values(pair);
    machines.forEach((beeb) => assertUnreadable(onlooker, beeb));
    beginGame(pair);
    play(pair, 0, 2);
    machines.forEach((beeb) => assertUnreadable(onlooker, beeb));

    machines.forEach((beeb) => beeb.pressBreak());
    pair.host.run(2 * SECOND);
    for (const beeb of machines) {
        assert.deepEqual(peek(onlooker, beeb, 0x7c28), [...beeb.read(0x7c28, 32)]);
    }
});

for (const [model, editions] of [
    ["B-DFS1.2", ["32k", "full"]],
    ["Master", ["full", "32k"]],
]) {
    test(`BREAK leaves neither army in a ${model} at either end`, async () => {
        const options = editions.map((edition) => ({ edition }));
        const pair = await seatTwo(new Network(), model, model, ...options);
        beginGame(pair);
        for (const beeb of Object.values(pair)) {
            // A row of each army as a board holds it, and as a formation does.
            const row = [12, 4, 10, 0, 5, 3];
            const traces = [
                [12, 4, 10, 1, 5, 3].map((type) => 0x40 | type),
                row.map((type) => 0x80 | type).reverse(),
                [8, 0, 4, 3, 2, 9],
                [14, 7, 8, 10, 14],
            ].map((bytes) => Buffer.from(bytes));
            const areas = beeb.program.edition === "full" ? [beeb.ram, beeb.bank()] : [beeb.ram];
            const found = () => traces.filter((trace) => Buffer.concat(areas).includes(trace));
            assert.ok(found().length > 0);

            beeb.pressBreak();
            beeb.run(2 * SECOND);
            assert.deepEqual(found(), []);
            assert.ok(beeb.read(SCREEN.address, 0x7c00 - SCREEN.address).every((byte) => !byte));
        }
    });
}
