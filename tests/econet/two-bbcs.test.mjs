// Whole games between two machines, by key presses, through the real network ROMs.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FRAME_CYCLES } from "../bbc/harness/display.mjs";
import {
    aim,
    assertHides,
    assertRedWon,
    awaitMove,
    awaitPlay,
    beginGame,
    enter,
    joinByBroadcast,
    MOVES,
    openLobbies,
    play,
    seatTwo,
    setUp,
} from "./game.mjs";
import { LATENCY_LIMIT, timeMoves } from "./latency.mjs";
import { shows, waitForText } from "./screen.mjs";
import { Network } from "./wire/network.mjs";

const [RED, BLUE] = [0, 1];
const NO_BACK_FLAG_KEY = "d";

/** Collects the moment of each frame of a glide. */
function watchGlides(beeb) {
    const moments = [];
    beeb.watch("_gfx_step", () => moments.push(beeb.cycles));
    return moments;
}

const longestGap = (moments) => Math.max(...moments.slice(1).map((at, i) => at - moments[i]));

test("two Model Bs meet by broadcast, set up together and play to the end", async () => {
    const network = new Network();
    const host = await network.add(1);
    const guest = await network.add(254);
    openLobbies(host, guest);
    host.type("1");
    assert.ok(shows(host, "JOIN STATION 1."));
    joinByBroadcast(guest, 1);
    enter(host, "HOST");
    enter(guest, "GUEST");

    guest.type("c8 return");
    setUp(host, "red");
    waitForText(host, "OTHER ARMY");
    guest.type("escape");
    setUp(guest, "blue");
    awaitPlay(host);
    awaitPlay(guest);
    assert.ok(shows(guest, "NOT AUDITED"));

    const glides = [host, guest].map(watchGlides);
    for (let ply = 0; ply < MOVES.length; ply++) {
        assertHides(host, BLUE);
        assertHides(guest, RED);
        glides.forEach((moments) => moments.splice(0));
        play({ host, guest }, ply, ply + 1);
        assert.ok(glides[0].length >= 24, `${MOVES[ply]} glides`);
        assert.equal(glides[1].length, glides[0].length);
        for (const moments of glides) {
            assert.ok(longestGap(moments.slice(1)) < 1.5 * FRAME_CYCLES, "no frame is missed");
        }
    }
    assertRedWon(host);
    assertRedWon(guest);
    assert.deepEqual(guest.screen(), host.screen());
});

for (const [hostModel, guestModel] of [
    ["B-DFS1.2", "Master"],
    ["Master", "B-DFS1.2"],
]) {
    test(`a ${hostModel} hosts a ${guestModel}, and every move shows in time`, async () => {
        const pair = await seatTwo(new Network(), hostModel, guestModel);
        beginGame(pair);
        const slowest = Math.max(...timeMoves(pair));
        assert.ok(slowest < LATENCY_LIMIT, `a move took ${slowest} s to show`);
        assertRedWon(pair.host);
        assertRedWon(pair.guest);
    });
}

test("the game goes on behind the help page, and behind a hidden board", async () => {
    const pair = await seatTwo(new Network());
    const { host, guest } = pair;
    beginGame(pair);
    guest.type("?");
    assert.ok(shows(guest, "WHAT BEATS WHAT"));
    play(pair, 0, 1);
    assert.ok(shows(guest, "LAST MOVE B4-B5"));

    host.type("space");
    const cover = host.screen();
    assert.ok(shows(host, "PRESS Z") && !shows(host, "LAST MOVE"));
    aim(guest, MOVES[1]);
    guest.press("return");
    awaitMove(host, MOVES[1]);
    host.type("space return m y escape n");
    assert.deepEqual(host.screen(), cover);
    host.type("z");
    assert.ok(shows(host, "LAST MOVE D5-D4"));

    host.type("space escape");
    host.press("y");
    enter(host, "MENU");
});

test("the host's house rules bind the guest", async () => {
    const network = new Network();
    const host = await network.add(1);
    const guest = await network.add(2);
    openLobbies(host, guest);
    host.type("escape");
    host.type(`${NO_BACK_FLAG_KEY} 3 1`);
    joinByBroadcast(guest, 1);
    enter(guest, "GUEST");
    guest.type("d7 return a8 return");
    assert.ok(shows(guest, "NO FLAG ON THE"));
});
