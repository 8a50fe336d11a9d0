// What the full edition adds to an Econet game: offers, a rematch, and a host that can save.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SECOND } from "../bbc/harness/beeb.mjs";
import { discCommand } from "../bbc/harness/host.mjs";
import * as game from "./game.mjs";
import { shows, waitForText } from "./screen.mjs";
import { Network } from "./wire/network.mjs";

const FULL = { edition: "full" };
const [RED, BLUE] = [0, 1];

async function begin(hostOptions, guestOptions) {
    const model = (options) => (options ? "Master" : "B-DFS1.2");
    const models = [hostOptions, guestOptions].map(model);
    const pair = await game.seatTwo(new Network(), ...models, hostOptions, guestOptions);
    game.beginGame(pair);
    return pair;
}

const dossierOf = (beeb) => beeb.read("_dossier", game.DOSSIER_SIZE);

test("draws are declined and agreed from either end, and a rematch swaps the sides", async () => {
    const pair = await begin(FULL, FULL);
    const { host, guest } = pair;
    for (const [asker, asked, side] of [
        [host, guest, "Red"],
        [guest, host, "Blue"],
    ]) {
        asker.type("o y");
        waitForText(asked, `${side} offers a draw`);
        asked.type("o n");
        waitForText(asker, "declined");
        asked.run(SECOND / 2);
        assert.ok(!shows(asked, "offers a draw"));
    }

    // An offer outlasts its maker's move, but not the other player's.
    host.type("o y");
    game.play(pair, 0, 1);
    assert.ok(shows(guest, "Red offers a draw"));
    game.play(pair, 1, 2);
    assert.ok(!shows(host, "offers a draw") && !shows(guest, "offers a draw"));

    guest.type("o y");
    waitForText(host, "Blue offers a draw");
    host.type("o y");
    [host, guest].forEach((beeb) => waitForText(beeb, "A draw"));
    assert.ok(!shows(host, "rematch"));

    host.type("n y");
    waitForText(guest, "Red wants a rematch");
    guest.type("n y");
    waitForText(host, "Blue sets up");
    waitForText(guest, "Red sets up");
    assert.deepEqual([host, guest].map((beeb) => game.viewOf(beeb).viewer), [BLUE, RED]);
    const swapped = { host: guest, guest: host };
    game.beginGame(swapped);
    game.play(swapped, 0, 2);
    game.assertHides(host, RED);
    game.assertHides(guest, BLUE);

    // The save knows that the host is now Blue.
    host.type("s y");
    game.resume(host);
    assert.equal(game.viewOf(host).viewer, BLUE);
    guest.type("x y");
    waitForText(host, "Blue wins");
});

test("a host saves and resumes against the 32K edition, and leaves a whole record", async () => {
    const pair = await begin(FULL, undefined);
    const { host, guest } = pair;
    game.play(pair, 0, 4);
    host.type("o y");
    assert.ok(shows(host, "takes no such offer"));
    host.type("a5 p s y");
    assert.ok(shows(host, "Game saved"));
    const dossier = dossierOf(host);

    game.play(pair, 4, 5);
    game.resume(host);
    assert.deepEqual(dossierOf(host), dossier);
    waitForText(host, "This save is old");
    game.openLobbies(guest);
    game.joinByBroadcast(guest, "1  YOUR GAME");
    game.enter(guest, "GUEST");
    game.play(pair, 4);
    [host, guest].forEach(game.assertRedWon);

    host.type("s y");
    const { text } = discCommand(host.discImage(), ["export", "1", "-"]);
    game.assertWholeRecord(text);
});

test("a guest of the 32K edition keeps its army once handed in, and learns the enemy's", async () => {
    const pair = await game.seatTwo(new Network(), "B-DFS1.2", "Master", {}, FULL);
    const { host, guest } = pair;
    guest.type("s y");
    assert.ok(shows(guest, "Only the host"));
    game.setUp(guest, "blue");
    waitForText(guest, "Waiting for the");
    const { board } = game.viewOf(guest);
    guest.type("r");
    assert.deepEqual(game.viewOf(guest).board, board);

    game.setUp(host, "red");
    [host, guest].forEach(game.awaitPlay);
    guest.type("o y");
    assert.ok(shows(guest, "takes no such offer"));
    guest.type("?");
    game.play(pair, 0, 2);
    guest.run(SECOND);
    assert.ok(shows(guest, "Blue moved d5-d4"));
    assert.equal(dossierOf(guest)[game.DOSSIER_BATTLES], 2);
    game.assertHides(guest, RED);
});
