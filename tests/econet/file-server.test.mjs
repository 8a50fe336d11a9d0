// Machines with no disc, which log on to a file server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SECOND } from "../bbc/harness/beeb.mjs";
import { watchWrites } from "../bbc/harness/citizen.mjs";
import { filesOn } from "../bbc/harness/images.mjs";
import * as game from "./game.mjs";
import { waitForText } from "./screen.mjs";
import { ERRORS, FileServer } from "./wire/file-server.mjs";
import { Network } from "./wire/network.mjs";

const DIRECTORY = "GAMES.JMC";

/** Machines from station 1 up, logged on, which have each been told to run the game. */
async function logOn(models, edition = "full") {
    const network = new Network();
    const server = network.wire.attach(new FileServer());
    filesOn().forEach((file) => server.files.set(`${DIRECTORY}.${file.name}`, file));
    const machines = [];
    for (const model of models) {
        machines.push(await network.add(machines.length + 1, model, { edition, disc: null }));
    }
    network.run(SECOND);
    for (const beeb of machines) {
        beeb.command("*net");
        beeb.command("*i am jmc");
        beeb.command(`*run ${DIRECTORY}.!boot`);
    }
    return { server, machines };
}

test("two Masters load the game, and play each other", async () => {
    const { machines } = await logOn(["Master", "Master"]);
    const [host, guest] = machines;
    machines.forEach((beeb) => game.enter(beeb, "MENU"));
    const strays = machines.map(watchWrites);
    machines.forEach((beeb) => beeb.press("3"));
    machines.forEach((beeb) => game.enter(beeb, "LOBBY"));
    host.type("1");
    game.joinByBroadcast(guest, 1);
    game.enter(host, "HOST");
    game.enter(guest, "GUEST");
    game.beginGame({ host, guest });
    game.play({ host, guest }, 0, 2);

    // The guest can see the host's save, but is not shown the host's army.
    host.type("s y");
    guest.type("q y l 1");
    waitForText(guest, "You are the guest");
    guest.type("escape 3");
    game.joinByBroadcast(guest, "1  Your game");
    game.enter(guest, "GUEST");

    game.play({ host, guest }, 2);
    machines.forEach(game.assertRedWon);
    assert.deepEqual(strays, [new Set(), new Set()]);
});

test("a Model B saves there, survives the server's refusals, and resumes", async () => {
    const { server, machines } = await logOn(["B-DFS1.2"]);
    const [beeb] = machines;
    game.enter(beeb, "MENU");

    let failures = 1;
    server.loadError = () => (failures-- > 0 ? ERRORS.noAccess : undefined);
    beeb.press("1");
    beeb.runUntil(() => beeb.printed().includes("could not be read"), "message");
    beeb.type("space z n");

    server.saveError = ERRORS.noSpace;
    beeb.type("s y");
    waitForText(beeb, "FULL");
    server.saveError = undefined;
    beeb.type("s y");
    assert.ok(server.files.has(`${DIRECTORY}.SAVE1`));

    const screen = beeb.read("_game", 64);
    beeb.type("q y l 1");
    assert.deepEqual(beeb.read("_game", 64), screen);
});

test("the 32K edition says that it cannot run from there", async () => {
    const { machines } = await logOn(["B-DFS1.2", "Master"], "32k");
    for (const beeb of machines) {
        beeb.runUntil(() => /32K edition cannot run from here.* >$/.test(beeb.printed()), "refusal");
    }
});
