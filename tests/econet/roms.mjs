// Whether the 32K edition works with a network ROM.

import assert from "node:assert/strict";

import { assertRedWon, beginGame, enter, joinByNumber, openLobbies, play } from "./game.mjs";
import { shows } from "./screen.mjs";
import { Network } from "./wire/network.mjs";
import { Station } from "./wire/station.mjs";

const SIZES = [0x2000, 0x4000];
const ROM_BANK = 8;
const COPYRIGHT_POINTER = 7;
const PROGRAM_MEMORY = { start: 0x1100, end: 0x3a00 };
const ONLOOKER = 9;

/** ANFS 4.2x is the Master's. The others go in a Model B, whose DFS 0.9 has no NFS of its own. */
async function addWith(network, station, rom) {
    const model = rom.includes("ANFS 4.2") ? "Master" : "B-DFS0.9";
    const beeb = await network.add(station, model, { extraRoms: [] });
    beeb.bank(ROM_BANK).set(rom);
    return beeb;
}

/** Goes to the lobby, and counts the ROM's writes into the menu, which has taken its pages. */
function openLobbiesWatching(beeb, other) {
    let [writes, running] = [0, false];
    const hook = beeb.cpu.debugWrite.add((address) => {
        const byRom = beeb.cpu.pc >> 14 === 2 && (beeb.cpu.romsel & 0x0f) === ROM_BANK;
        const inProgram = address >= PROGRAM_MEMORY.start && address < PROGRAM_MEMORY.end;
        writes += byRom && inProgram && running;
    });
    const start = beeb.cpu.debugInstruction.add((pc) => {
        running ||= pc === beeb.idleAddress;
    });
    openLobbies(beeb, other);
    [hook, start].forEach((each) => each.remove());
    return writes;
}

function peek(network, beeb) {
    let answer;
    const onlooker = network.wire.attach(new Station(ONLOOKER));
    onlooker.peek(beeb.cpu.econet.stationId, beeb.address("_view"), 8, (bytes) => (answer = bytes));
    beeb.runUntil(() => answer !== undefined, "end of the peek");
    return answer;
}

/** A whole game against NFS 3.60. */
async function playAs(role, rom) {
    const network = new Network();
    const beeb = await addWith(network, role === "host" ? 1 : 2, rom);
    const other = await network.add(role === "host" ? 2 : 1);
    const pair = role === "host" ? { host: beeb, guest: other } : { host: other, guest: beeb };

    assert.ok(openLobbiesWatching(beeb, other) === 0, "it writes into the program");
    assert.ok(!shows(beeb, "NO ECONET"), "it does not answer as a network ROM");
    if (shows(beeb, "TRY IT ANYWAY")) {
        beeb.type("y");
    }
    pair.host.type("1");
    joinByNumber(pair.guest, 1);
    enter(pair.host, "HOST");
    enter(pair.guest, "GUEST");
    beginGame(pair);
    assert.ok(peek(network, beeb) === null, "another station can read its army");
    play(pair);
    Object.values(pair).forEach(assertRedWon);
}

/** What went wrong with a ROM's image, in a line, or undefined if nothing did. */
export async function faultOf(rom) {
    const copyright = rom[COPYRIGHT_POINTER];
    if (!SIZES.includes(rom.length) || rom.toString("latin1", copyright, copyright + 4) !== "\0(C)") {
        return "it is not a paged ROM of 8 or 16 KB";
    }
    for (const role of ["host", "guest"]) {
        try {
            await playAs(role, rom);
        } catch (error) {
            return `as ${role}, ${error.message.split("\n")[0]}`;
        }
    }
    return undefined;
}
