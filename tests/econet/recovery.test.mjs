// Faults in the middle of a game: each shows a message, and none loses anything.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SECOND } from "../bbc/harness/beeb.mjs";
import {
    aim,
    assertRedWon,
    awaitMove,
    awaitPlay,
    beginGame,
    enter,
    joinByBroadcast,
    joinByNumber,
    MOVES,
    openLobbies,
    PHASE,
    play,
    seatTwo,
    setUp,
    viewOf,
} from "./game.mjs";
import { shows, waitForText } from "./screen.mjs";
import { Network } from "./wire/network.mjs";
import { Station } from "./wire/station.mjs";

// From src/net/protocol/packet.h.
const GUEST_PACKET_SIZE = 33;
const STATE_SIZE = 85;
const STEP_OFFSET = 9;
const TURN_OFFSET = 77;
const LAST_MOVE_OFFSET = 79;

const seeded = (seed) => (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;

test("a guest that is reset rejoins, in the set-up and in play", async () => {
    const pair = await seatTwo(new Network());
    const { host, guest } = pair;
    setUp(guest, "blue");
    waitForText(guest, "WAITING FOR THE");
    const army = viewOf(guest).board;
    openLobbies(guest);
    waitForText(host, "STATION 2");
    joinByNumber(guest, 1);
    enter(guest, "GUEST");
    assert.deepEqual(viewOf(guest).board, army);

    setUp(host, "red");
    awaitPlay(host);
    awaitPlay(guest);
    play(pair, 0, 2);
    openLobbies(guest);
    waitForText(host, "STATION 2");
    aim(host, MOVES[2]);
    host.type("return");
    joinByBroadcast(guest, "1  YOUR GAME");
    enter(guest, "GUEST");
    awaitMove(guest, MOVES[2]);
    play(pair, 3);
    assertRedWon(guest);
});

test("a game survives a lost clock, a jam, a stranger and damaged frames", async () => {
    const network = new Network();
    const { wire } = network;
    const pair = await seatTwo(network);
    const { host, guest } = pair;
    beginGame(pair);

    wire.hasClock = false;
    aim(host, MOVES[0]);
    host.press("return");
    [host, guest].forEach((beeb) => waitForText(beeb, "NO CLOCK"));
    wire.hasClock = true;
    awaitMove(guest, MOVES[0]);

    wire.jammed = true;
    aim(guest, MOVES[1]);
    guest.press("return");
    [host, guest].forEach((beeb) => waitForText(beeb, "LINE JAMMED"));
    wire.jammed = false;
    awaitMove(host, MOVES[1]);
    awaitMove(guest, MOVES[1]);
    assert.ok(!shows(host, "WAITING FOR") && !shows(guest, "WAITING FOR"));

    // The guest's own packet, made into a resignation, but from another station.
    const resignation = [...guest.read("_net", 12)].fill(6, 7, 8);
    const stranger = wire.attach(new Station(9));
    let taken;
    stranger.send({ to: 1, port: 0x60, data: resignation }, (result) => (taken = result));
    host.run(SECOND);
    assert.equal(taken, false);
    assert.equal(viewOf(host).phase, PHASE.PLAY);

    // Losing the last frame of a handshake makes the sender repeat a packet that did arrive.
    const random = seeded(1);
    wire.onFrame = () => random(3) === 0;
    play(pair, 2);
    assertRedWon(host);
    assertRedWon(guest);
});

test("a guest waits for a host that has gone, until ESCAPE leaves", async () => {
    const network = new Network();
    const { host, guest } = await seatTwo(network);
    beginGame({ host, guest });
    network.remove(host);
    waitForText(guest, "STATION 1");
    guest.type("escape");
    guest.press("y");
    enter(guest, "MENU");
});

for (const [loser, winner] of [
    ["host", "BLUE"],
    ["guest", "RED"],
]) {
    test(`the ${loser} resigns, and both screens say so`, async () => {
        const pair = await seatTwo(new Network());
        beginGame(pair);
        pair[loser].type("x y");
        Object.values(pair).forEach((beeb) => waitForText(beeb, `${winner} WINS`));
    });
}

for (const [name, fault] of [
    ["clock stops", { hasClock: false }],
    ["line jams", { jammed: true }],
]) {
    test(`ESCAPE still leaves when the ${name} in the middle of a handshake`, async () => {
        const network = new Network();
        const pair = await seatTwo(network, "B-DFS1.2", "Master");
        network.wire.onFrame = () => void Object.assign(network.wire, fault);
        for (const beeb of Object.values(pair)) {
            waitForText(beeb, "WAITING FOR ECONET");
            beeb.type("escape");
            beeb.press("y");
            enter(beeb, "MENU");
        }
    });
}

test("a guest outlasts a host that sends it damaged states", async () => {
    const network = new Network();
    const pair = await seatTwo(network);
    const { host, guest } = pair;
    beginGame(pair);
    const state = host.read(host.address("_net") + GUEST_PACKET_SIZE, STATE_SIZE);
    network.remove(host);
    const impostor = network.wire.attach(new Station(1));
    const random = seeded(2);
    const art = () => guest.read(guest.address("_art_font"), 300);
    const font = art();

    for (let step = 2; step < 100; step++) {
        const data = [...state];
        data[STEP_OFFSET] = step;
        data[TURN_OFFSET] = step % 2;
        data.splice(LAST_MOVE_OFFSET, 3, random(64), random(64), random(4));
        for (let left = random(4); left > 0; left--) {
            data[STEP_OFFSET + 1 + random(STATE_SIZE - STEP_OFFSET - 1)] = random(256);
        }
        impostor.send({ to: 2, port: 0x60, data: data.slice(0, random(8) ? undefined : step) });
        guest.type(["up", "down", "left", "right", "return"][random(5)]);
    }
    assert.ok(guest.ram[guest.address("_net") + STEP_OFFSET] > 50, "it took the sound states");
    assert.deepEqual(art(), font);
    guest.type("n q");
    guest.press("y");
    enter(guest, "MENU");
});
