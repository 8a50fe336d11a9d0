// The ends of a network game, as real processes on the loopback interface.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const PINS = join(process.env.JMC_SRCDIR, "tests", "release");
export const LOOPBACK = "127.0.0.1";
export const CODE = ["--code", "pinned"];
export const SCRIPT = ["--player", "cmd:sh engine.sh", "--time", "60000"];
export const AUDIT_PASSED = "Audit passed: every verdict was honest.";

/** How the record of engine.sh's game reads, apart from who played it and when. */
const GAME =
    "red cap gen tnk pln mjg lt1 eng tnk lt2 ltg col pln lt1 cav flg spy ltc eng " +
    "lt2 maj min min cap blue cap ltg pln tnk mjg lt1 eng tnk lt2 gen col pln " +
    "lt1 cav flg spy ltc eng min maj cap lt2 min moves b4-b5 won d5-d4 both b5-b6 won " +
    "e5-e4 won b6-b7 won b8-b7 lost b7-b8 a5-b5 b8-c8 won";

const NOT_THE_GAME = /^(jmc|variant|date|net|(red|blue)-\w+) .*/gm;

const PATIENCE_MS = 120_000;

/** Waits for `look` to find something, and returns that. `what` describes a failure. */
export async function until(look, what) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(5)) {
        const found = look();
        if (found) {
            return found;
        }
    }
    assert.fail(`gave up waiting for ${what()}`);
}

/** A scratch folder that has the engine in it. */
export function openFolder(t) {
    const folder = mkdtempSync(join(tmpdir(), "jmc-release-"));
    t.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(PINS, "engine.sh"), join(folder, "engine.sh"));
    return folder;
}

export async function openSocket(t) {
    const socket = createSocket("udp4").bind(0, LOOPBACK);
    await once(socket, "listening");
    t.after(() => socket.close());
    return { socket, address: `${LOOPBACK}:${socket.address().port}` };
}

export class End {
    output = "";
    status = undefined;

    /** `words` are the command and any address. The record is `file`, in `folder`. */
    constructor(t, program, folder, words, file, options) {
        const child = spawn(program, [...words, file, "--bind", `${LOOPBACK}:0`, ...options], {
            cwd: folder,
            env: { ...process.env, LC_ALL: "C", XDG_DATA_HOME: folder },
        });
        this.path = join(folder, file);
        child.stdout.on("data", (text) => (this.output += text));
        child.stderr.on("data", (text) => (this.output += text));
        child.on("close", (status, signal) => (this.status = status ?? signal));
        t.after(() => child.kill("SIGKILL"));
    }

    /** What follows the label, once a line of the output starts with it. */
    async said(label) {
        const line = new RegExp(`^${label}(.*)\n`, "m");
        const what = () => `"${label}" in:\n${this.output}`;
        await until(() => line.test(this.output) || this.status !== undefined, what);
        assert.match(this.output, line);
        return this.output.match(line)[1];
    }

    /** It exits well, with these as its last lines, and has the whole game in its record. */
    async assertFinishes(...lines) {
        await until(() => this.status !== undefined, () => `an exit, after:\n${this.output}`);
        assert.equal(this.status, 0, this.output);

        const ending = ["result red headquarters", ...lines, ""];
        assert.deepEqual(this.output.split("\n").slice(-ending.length), ending);

        const record = readFileSync(this.path, "utf8").replace(NOT_THE_GAME, "");
        assert.equal(record.replace(/\s+/g, " ").trim(), GAME);
    }
}
