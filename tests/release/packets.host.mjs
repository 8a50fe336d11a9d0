// Plays one end of a game from the release's recorded packets, and requires the other end's.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as ends from "./ends.mjs";

const { AUDIT_PASSED, CODE, End, LOOPBACK, PINS, SCRIPT } = ends;
const JMC = process.env.JMC;

const AUN_DATA = [2, 0x60, 0, 0];
const AUN_HEADER_SIZE = 8;
const [GAME_ID, KIND, FLAGS, TICKET] = [3, 7, 10, 18];
const [JOIN, WAIT, STATE] = [2, 4, 0x80];
const NOT_PRESENT = 64;
const [ID_SIZE, TICKET_SIZE, SEAL_SIZE] = [4, 4, 68];

function recordedPackets() {
    const text = readFileSync(join(PINS, "files", "packets.txt"), "utf8");
    const lines = [...text.matchAll(/^(host|guest) +(\w+)$/gm)];
    return lines.map(([, from, hex]) => ({ from, bytes: Buffer.from(hex, "hex") }));
}

/** In hexadecimal, with zeros for all that chance or timing decides. */
function essence(packet) {
    const bytes = Buffer.from(packet).fill(0, GAME_ID, GAME_ID + ID_SIZE);
    if (bytes[KIND] === STATE) {
        bytes[FLAGS] &= ~NOT_PRESENT;
        bytes.fill(0, bytes.length - SEAL_SIZE + TICKET_SIZE);
    } else if (bytes[KIND] === JOIN) {
        bytes.fill(0, TICKET);
    } else if (bytes[KIND] === WAIT) {
        bytes.fill(0, FLAGS);
    }
    return bytes.toString("hex");
}

/** `adapt` gives one of our packets what the other end chose in its first. */
async function replay(socket, { role, port, adapt }) {
    const heard = [];
    let sequence = 0;
    let latest;

    const send = () => {
        const header = Buffer.from([...AUN_DATA, 0, 0, 0, 0]);
        header.writeUInt32LE((sequence += 4), AUN_DATA.length);
        socket.send([header, latest], port, LOOPBACK);
    };
    socket.on("message", (datagram, sender) => {
        if (AUN_DATA.every((byte, i) => datagram[i] === byte)) {
            heard.push(datagram.subarray(AUN_HEADER_SIZE));
            port = sender.port;
        }
    });
    const repeats = setInterval(() => latest && send(), 200);
    try {
        for (const { from, bytes } of recordedPackets()) {
            if (from === role) {
                latest = bytes;
                if (heard.length > 0) {
                    adapt(bytes, heard[0]);
                }
                send();
            } else {
                const wanted = essence(bytes);
                await ends.until(
                    () => heard.some((packet) => essence(packet) === wanted),
                    () => `\n${wanted}, not\n${essence(heard.at(-1))}`,
                );
            }
        }
    } finally {
        clearInterval(repeats);
    }
}

test("a host answers the release's guest with the release's packets", async (t) => {
    const { socket } = await ends.openSocket(t);
    const host = new End(t, JMC, ends.openFolder(t), ["host"], "game.jmc", [...CODE, ...SCRIPT]);
    const port = Number(await host.said(`Address: ${LOOPBACK}:`));
    const adapt = (bytes, state) => state.copy(bytes, GAME_ID, GAME_ID, GAME_ID + ID_SIZE);

    await replay(socket, { role: "guest", port, adapt });
    await host.assertFinishes();
});

test("a guest answers the release's host with the release's packets, and audits it", async (t) => {
    const { socket, address } = await ends.openSocket(t);
    const options = [...CODE, ...SCRIPT];
    const guest = new End(t, JMC, ends.openFolder(t), ["join", address], "game.jmc", options);
    const adapt = (bytes, first) => first.copy(bytes, bytes.length - SEAL_SIZE, TICKET);

    await replay(socket, { role: "host", adapt });
    await guest.assertFinishes(AUDIT_PASSED);
});

test("the files of the release's host and guest resume, and pass the audit", async (t) => {
    const folder = ends.openFolder(t);
    const { address: former } = await ends.openSocket(t);
    for (const name of ["host.jmc", "guest.jmc"]) {
        // The ports that the release used may be somebody else's by now.
        const text = readFileSync(join(PINS, "files", name), "utf8");
        writeFileSync(join(folder, name), text.replace(/127\.0\.0\.1:\d+/g, former));
    }
    const host = new End(t, JMC, folder, ["host"], "host.jmc", SCRIPT);
    const address = await host.said("Address: ");
    const guest = new End(t, JMC, folder, ["join", address], "guest.jmc", SCRIPT);

    await guest.assertFinishes(AUDIT_PASSED);
    await host.assertFinishes();
});
