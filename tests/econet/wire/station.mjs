// A station with no processor: Econet's four-way handshake, for the gateway and for tests.

import { DAMAGE, FLAG, IDLE_BYTES, SILENCE } from "./wire.mjs";

export const BROADCAST = 0xff;
const CONTROL = 0x80;
const PEEK = 0x81;
const MACHINE_PEEK = 0x88;
const IMMEDIATE_PORT = 0;
const ADDRESS_SIZE = 4;

// Byte times of flags before each frame, in which the other end turns its ADLC round.
const LEAD_IN = 3;

export class Station {
    wire = null;

    // Is given { from, port, control, data, broadcast } for each packet that arrives.
    onPacket = () => {};

    // The four bytes with which it answers a machine peek, if it does.
    machineType = undefined;

    #jobs = [];
    #exchange = null;
    #outgoing = [];
    #incoming = [];
    #silence = 0;

    constructor(number) {
        this.number = number;
    }

    // Calls `done` with whether the packet was acknowledged.
    send({ to, port, control = CONTROL, data }, done = () => {}) {
        this.#jobs.push(() => this.#sendPacket(to, [control, port], data, done));
    }

    // Calls `done` with the other station's memory, or with null if it does not answer.
    peek(to, start, length, done) {
        const range = Buffer.alloc(8, 0xff);
        range.writeUInt16LE(start, 0);
        range.writeUInt16LE(start + length, 4);
        this.#jobs.push(() => this.#ask(to, [PEEK, IMMEDIATE_PORT, ...range], done));
    }

    get driving() {
        return this.#outgoing.length > 0;
    }

    get settled() {
        return this.#silence >= IDLE_BYTES && this.#jobs.length === 0;
    }

    shiftOut() {
        return this.#outgoing.shift();
    }

    shiftIn(symbol) {
        this.#silence = symbol === SILENCE ? this.#silence + 1 : 0;
        if (symbol === SILENCE || symbol === DAMAGE) {
            this.#incoming = [];
        } else if (symbol !== FLAG) {
            this.#incoming.push(symbol.byte);
            if (symbol.last) {
                this.#hear(this.#incoming.splice(0));
            }
        }
        if (this.#silence >= IDLE_BYTES) {
            this.#resume(null);
        }
        // Waits a little longer than an ADLC, so that a machine can rearm after each exchange.
        if (this.#silence > 4 * IDLE_BYTES && this.#jobs.length > 0) {
            this.#begin(this.#jobs.shift()());
        }
    }

    #hear(frame) {
        const [to, , from] = frame;
        const body = frame.slice(ADDRESS_SIZE);
        const [control, port] = body;
        if (to === BROADCAST) {
            this.onPacket({ from, port, control, data: body.slice(2), broadcast: true });
        } else if (to === this.number && this.#exchange) {
            this.#resume(body);
        } else if (to === this.number && body.length === 2 && port !== IMMEDIATE_PORT) {
            this.#begin(this.#receivePacket(from, control, port));
        } else if (to === this.number && control === MACHINE_PEEK && this.machineType) {
            this.#transmit(from, this.machineType);
        }
    }

    // An exchange is a generator. Each yield waits for the reply's body, or null if none comes.
    #begin(exchange) {
        this.#exchange = exchange;
        this.#resume();
    }

    #resume(reply) {
        if (this.#exchange?.next(reply).done) {
            this.#exchange = null;
        }
    }

    #transmit(to, body) {
        const frame = [to, to === BROADCAST ? BROADCAST : 0, this.number, 0, ...body];
        this.#outgoing = [
            ...Array(LEAD_IN).fill(FLAG),
            ...frame.map((byte, index) => ({ byte, last: index === frame.length - 1 })),
        ];
    }

    *#sendPacket(to, scout, data, done) {
        if (to === BROADCAST) {
            this.#transmit(to, [...scout, ...data]);
            return done(true);
        }
        this.#transmit(to, scout);
        if (!(yield)) {
            return done(false);
        }
        this.#transmit(to, data);
        done(Boolean(yield));
    }

    *#receivePacket(from, control, port) {
        this.#transmit(from, []);
        const data = yield;
        if (data) {
            this.#transmit(from, []);
            this.onPacket({ from, port, control, data, broadcast: false });
        }
    }

    *#ask(to, scout, done) {
        this.#transmit(to, scout);
        done(yield);
    }
}
