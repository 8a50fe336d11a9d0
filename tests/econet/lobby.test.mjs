// What the lobby says when it cannot start a game, and that ESCAPE gets out of each page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Beeb, SECOND } from "../bbc/harness/beeb.mjs";
import { enter, joinByNumber, openLobbies } from "./game.mjs";
import { shows, waitForText } from "./screen.mjs";
import { Network } from "./wire/network.mjs";
import { Station } from "./wire/station.mjs";

const PORT = 0x60;
const KIND = { JOIN: 2, WRONG_VERSION: 0x82, NO_SEAT: 0x85, TRY_LATER: 0x86 };

const header = (version, kind) => [...Buffer.from("JM"), version, 0, 0, 0, 0, kind];

async function openLobby(model) {
    const network = new Network();
    const beeb = await network.add(1, model);
    openLobbies(beeb);
    return { beeb, wire: network.wire };
}

function escapeToChoices(beeb) {
    beeb.type("escape");
    assert.ok(shows(beeb, "HOST A GAME"));
}

function escapeToMenu(beeb) {
    beeb.press("escape");
    enter(beeb, "MENU");
}

/** A station that gives one answer to whatever it is sent. */
function answerWith(wire, number, data) {
    const station = wire.attach(new Station(number));
    station.onPacket = ({ from }) => station.send({ to: from, port: PORT, data });
}

for (const model of ["B-DFS1.2", "B-DFS0.9", "Master"]) {
    test(`a ${model} with no Econet says so`, async () => {
        const beeb = await Beeb.create({ model });
        openLobbies(beeb);
        assert.ok(shows(beeb, "NO ECONET IS FITTED"));
        escapeToMenu(beeb);
    });
}

for (const [version, name] of [["NFS 3.99", "NFS 3.99"], ["NFS 3.6 ", "NFS 3.6 "], ["NFS ????", "DFS,NET"]]) {
    test(`a network ROM that says "${version}" is named, and can be declined`, async () => {
        const beeb = await new Network().add(1);
        const roms = Buffer.from(beeb.cpu.ramRomOs.buffer);
        roms.write(version, roms.indexOf("NFS 3.60"));
        openLobbies(beeb);
        assert.ok(shows(beeb, "HAS NOT BEEN TRIED") && shows(beeb, name));
        escapeToMenu(beeb);
    });
}

for (const model of ["B-DFS1.2", "Master"]) {
    test(`a ${model} names each fault of the line, on each page`, async () => {
        const { beeb, wire } = await openLobby(model);
        for (const [fault, message] of [
            [{ hasClock: false, jammed: false }, "NO CLOCK"],
            [{ hasClock: true, jammed: true }, "LINE JAMMED"],
        ]) {
            Object.assign(wire, fault);
            for (const keys of ["1", "2", "3 5 return"]) {
                beeb.type(keys);
                waitForText(beeb, message);
                escapeToChoices(beeb);
            }
        }
        escapeToMenu(beeb);

        wire.jammed = false;
        beeb.press("3");
        enter(beeb, "LOBBY");
        joinByNumber(beeb, 5);
        waitForText(beeb, "NOT LISTENING");
        assert.ok(shows(beeb, "WAITING FOR STATION 5."));
        escapeToChoices(beeb);
    });
}

test("a guest explains each refusal", async () => {
    const { beeb, wire } = await openLobby();
    answerWith(wire, 20, header(2, KIND.WRONG_VERSION));
    answerWith(wire, 21, header(1, KIND.NO_SEAT));
    answerWith(wire, 22, header(1, KIND.TRY_LATER));
    for (const [station, message] of [
        [20, "THE HOST HAS ANOTHER VERSION"],
        [21, "NO SEAT FREE"],
        [22, "TOO MANY WRONG CODES"],
    ]) {
        joinByNumber(beeb, station);
        waitForText(beeb, message);
        escapeToChoices(beeb);
    }
});

test("a host turns away another version, ignores rubbish, and goes on waiting", async () => {
    const { beeb, wire } = await openLobby();
    const caller = wire.attach(new Station(20));
    const answers = [];
    caller.onPacket = ({ data }) => answers.push(data);
    beeb.type("1");
    const tooLong = Array(200).fill(0xff);
    for (const data of [[1], tooLong, header(1, KIND.JOIN), header(2, KIND.JOIN)]) {
        caller.send({ to: 1, port: PORT, data });
        beeb.run(SECOND / 4);
    }
    assert.deepEqual(answers, [header(1, KIND.WRONG_VERSION)]);
    assert.ok(shows(beeb, "ANOTHER VERSION") && shows(beeb, "WAITING FOR A GUEST"));
    escapeToChoices(beeb);
});

test("a station number is checked", async () => {
    const { beeb } = await openLobby();
    for (const [number, message] of [
        ["0", "FROM 1 TO 254"],
        ["255", "FROM 1 TO 254"],
        ["65537", "FROM 1 TO 254"],
        ["x", "FROM 1 TO 254"],
        ["1", "OWN NUMBER"],
    ]) {
        joinByNumber(beeb, number);
        waitForText(beeb, message);
        escapeToChoices(beeb);
    }
    beeb.type("3 1 2 8 period 2 5 4 return");
    assert.ok(shows(beeb, "WAITING FOR STATION 128.254."));
});

test("two hosts are both listed, and the guest joins the one that it picks", async () => {
    const network = new Network();
    const hosts = [await network.add(10), await network.add(11)];
    const guest = await network.add(2);
    openLobbies(...hosts, guest);
    hosts.forEach((host) => host.type("1"));
    guest.type("2");
    waitForText(guest, "2  STATION");
    const chosen = shows(guest, "2  STATION 10") ? 0 : 1;
    guest.press("2");
    enter(hosts[chosen], "HOST");
    assert.ok(shows(hosts[1 - chosen], "WAITING FOR A GUEST"));
});
