// An emulated BBC against the real jmc, through an AUN gateway on the loopback interface.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { SECOND } from "../bbc/harness/beeb.mjs";
import {
    aim,
    assertRedWon,
    assertWholeRecord,
    joinByNumber,
    MOVES,
    openLobbies,
    PHASE,
    resume,
    setUp,
    viewOf,
} from "./game.mjs";
import { shows } from "./screen.mjs";
import { Gateway, LOOPBACK } from "./wire/gateway.mjs";
import { Network } from "./wire/network.mjs";

const BBC = 1;
const TERMINAL = 77;
const PATIENCE_MS = 60_000;
const SLICE_MS = 20;

// From docs/protocol.md: a guest's WAIT at step 1, which says that it answers offers.
const KIND_OFFSET = 7;
const ANSWERS_OFFERS = Buffer.from([4, 0, 1, 0xfe]);

/** A machine in its lobby, with a gateway on its wire and a folder for the terminal's record. */
async function openBridge(t, model, options) {
    const network = new Network();
    const beeb = await network.add(BBC, model, options);
    const gateway = await Gateway.open(network.wire, { station: TERMINAL, machine: BBC });
    const folder = mkdtempSync(join(tmpdir(), "jmc-econet-"));
    t.after(() => {
        gateway.close();
        rmSync(folder, { recursive: true });
    });
    // A player's command is split at spaces, which the path to the sources may have.
    const engine = fileURLToPath(new URL("scripted-engine.mjs", import.meta.url));
    symlinkSync(engine, join(folder, "engine.mjs"));
    openLobbies(beeb);
    return { beeb, gateway, folder };
}

function startJmc(t, folder, ...words) {
    const player = words.includes("--player") ? [] : ["--player", "cmd:node engine.mjs"];
    const options = ["--bind", `${LOOPBACK}:0`, ...player];
    const child = spawn(process.env.JMC, [...words, "game.jmc", ...options], {
        cwd: folder,
        env: { ...process.env, LC_ALL: "C", XDG_DATA_HOME: folder },
    });
    const jmc = { output: "", status: undefined };
    child.stdout.on("data", (text) => (jmc.output += text));
    child.stderr.on("data", (text) => (jmc.output += text));
    child.on("close", (status) => (jmc.status = status));
    t.after(() => child.kill());
    return jmc;
}

/** Runs the BBC at about its real speed, so that it and jmc keep the same time. */
async function until(beeb, done, what) {
    for (const end = Date.now() + PATIENCE_MS; !done(); await sleep(SLICE_MS / 2)) {
        assert.ok(Date.now() < end, `no ${what}`);
        beeb.run((SECOND * SLICE_MS) / 1000);
    }
    beeb.rest();
}

const untilText = (beeb, text) => until(beeb, () => shows(beeb, text), text);

async function playSide(beeb, first, end = MOVES.length) {
    await until(beeb, () => viewOf(beeb).phase === PHASE.PLAY, "start of the game");
    for (let ply = first; ply < end; ply += 2) {
        if (ply > 0) {
            await until(beeb, () => viewOf(beeb).last === MOVES[ply - 1], MOVES[ply - 1]);
        }
        aim(beeb, MOVES[ply]);
        beeb.press("return");
    }
}

/** Waits for jmc to leave, and gives what "jmc check" says of its record. */
async function verdictOf(beeb, jmc, folder) {
    await until(beeb, () => viewOf(beeb).phase === PHASE.OVER, "end of the game");
    await until(beeb, () => jmc.status !== undefined, "exit from jmc");
    assert.equal(jmc.status, 0, jmc.output);
    return execFileSync(process.env.JMC, ["check", "game.jmc"], { cwd: folder, encoding: "utf8" });
}

async function assertBothFinished(beeb, jmc, folder) {
    const verdict = await verdictOf(beeb, jmc, folder);
    assert.equal(verdict, `plies ${MOVES.length}\nresult red headquarters\n`);
    assertRedWon(beeb);
    assertWholeRecord(readFileSync(join(folder, "game.jmc"), "utf8"));
}

async function awaitAddress(beeb, jmc, gateway) {
    const port = () => jmc.output.match(/127\.0\.0\.1:(\d+)/)?.[1];
    await until(beeb, port, "address from jmc");
    gateway.programPort = Number(port());
}

test("a BBC hosts jmc join", async (t) => {
    const { beeb, gateway, folder } = await openBridge(t);
    beeb.type("1");
    const jmc = startJmc(t, folder, "join", gateway.address);
    await until(beeb, () => beeb.program.name === "HOST", "guest");
    setUp(beeb, "red");
    await playSide(beeb, 0);
    await assertBothFinished(beeb, jmc, folder);
    assert.match(jmc.output, /not audited/i);
});

test("a BBC finds jmc host, joins with the code, and rejoins after a reset", async (t) => {
    const { beeb, gateway, folder } = await openBridge(t);
    const jmc = startJmc(t, folder, "host", "--code", "tank42");
    await awaitAddress(beeb, jmc, gateway);

    beeb.type("2");
    await untilText(beeb, `1  STATION ${TERMINAL}`);
    beeb.press("1");
    await untilText(beeb, "TYPE THE JOIN CODE");
    beeb.type("m i n e return");
    await untilText(beeb, "THAT CODE WAS WRONG");
    beeb.type("t a n x delete k 4 2 return");
    await until(beeb, () => beeb.program.name === "GUEST", "seat");
    setUp(beeb, "blue");
    await playSide(beeb, 1, 4);
    await until(beeb, () => viewOf(beeb).last === MOVES[4], MOVES[4]);

    openLobbies(beeb);
    joinByNumber(beeb, TERMINAL);
    await untilText(beeb, "TYPE THE JOIN CODE");
    beeb.type("t a n k 4 2 return");
    await until(beeb, () => beeb.program.name === "GUEST", "seat again");
    await playSide(beeb, 5);
    await assertBothFinished(beeb, jmc, folder);
});

test("the full edition hosts jmc join, saves, resumes and agrees a draw", async (t) => {
    const { beeb, gateway, folder } = await openBridge(t, "Master", { edition: "full" });
    beeb.type("1");
    const jmc = startJmc(t, folder, "join", gateway.address, "--player", "easy");
    await until(beeb, () => beeb.program.name === "HOST", "guest");
    setUp(beeb, "red");
    await untilText(beeb, "Red to move");
    beeb.type("s y");
    resume(beeb);
    const heard = () => beeb.read(beeb.address("_net") + KIND_OFFSET, 4).equals(ANSWERS_OFFERS);
    await until(beeb, heard, "word from jmc");
    beeb.type("o y");
    assert.equal(await verdictOf(beeb, jmc, folder), "plies 0\nresult draw agreement\n");
});

test("the full edition joins jmc host, and hears its draw declined", async (t) => {
    const { beeb, gateway, folder } = await openBridge(t, "Master", { edition: "full" });
    const jmc = startJmc(t, folder, "host", "--code", "");
    await awaitAddress(beeb, jmc, gateway);
    joinByNumber(beeb, TERMINAL);
    await until(beeb, () => beeb.program.name === "GUEST", "seat");
    setUp(beeb, "blue");
    await untilText(beeb, "Blue to move");
    beeb.type("o y");
    await untilText(beeb, "declined");
    beeb.type("x y");
    assert.equal(await verdictOf(beeb, jmc, folder), "plies 1\nresult red resignation\n");
});
