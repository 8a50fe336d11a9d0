// A stand-in for an Econet file server: logging on, directories, and whole files.

import { Station } from "./station.mjs";

const COMMAND_PORT = 0x99;
const DATA_PORT = 0x97;
const BLOCK_BYTES = 1024;
const TRIES = 50;
const CR = 13;

// What a reply tells the client that its command was.
const [DONE, LOGGED_ON, CHANGED_DIRECTORY, UNKNOWN_COMMAND] = [0, 5, 7, 8];
const [NOTHING, FILE, DIRECTORY] = [0, 1, 2];
const [ROOT_HANDLE, CURRENT_HANDLE, LIBRARY_HANDLE, FILE_HANDLE] = [1, 2, 4, 8];
const ACCESS_AND_DATE = [0x0d, 1, 1];

export const ERRORS = {
    notFound: [0xd6, "Not found"],
    whoAreYou: [0xbf, "Who are you?"],
    noAccess: [0xbd, "Insufficient access"],
    noSpace: [0x5c, "Insufficient space"],
};

class Refusal extends Error {
    constructor([number, text]) {
        super(text);
        this.reply = [DONE, number, ...Buffer.from(text), CR];
    }
}

const textOf = (bytes) => Buffer.from(bytes).toString("latin1").split("\r")[0].trim().toUpperCase();

function describe({ load, exec, data }) {
    const bytes = Buffer.alloc(11);
    bytes.writeUInt32LE(load, 0);
    bytes.writeUInt32LE(exec, 4);
    bytes.writeUIntLE(data.length, 8, 3);
    return [...bytes, ...ACCESS_AND_DATE];
}

export class FileServer extends Station {
    /** { load, exec, data } by path, such as "GAMES.JMC.!BOOT". */
    files = new Map();
    /** An error, as in ERRORS, with which to refuse every save. */
    saveError = undefined;
    /** May return an error with which to end the load of a path, after its data has gone. */
    loadError = () => undefined;

    /** A BBC with NFS 3.60. ANFS will not log on to a station that does not say. */
    machineType = [1, 0, 0x60, 3];

    #directories = new Map(); // of the stations that are logged on
    #saves = new Map();

    constructor(number = 254) {
        super(number);
        this.onPacket = (packet) => this.#serve(packet);
    }

    /** Sends [port, data] packets in turn. A client is not always listening yet. */
    #reply(to, packets, tries = TRIES) {
        if (packets.length > 0 && tries > 0) {
            const [[port, data], ...rest] = packets;
            this.send({ to, port, data }, (taken) =>
                taken ? this.#reply(to, rest) : this.#reply(to, packets, tries - 1),
            );
        }
    }

    #serve({ from, port, data, broadcast }) {
        if (port === DATA_PORT && !broadcast) {
            this.#takeBlock(from, data);
        } else if (port === COMMAND_PORT && !broadcast) {
            const [replyPort, code, otherPort] = data;
            const request = { from, replyPort, otherPort, body: data.slice(5) };
            try {
                this.#reply(from, this.#perform(code, request));
            } catch (error) {
                if (!(error instanceof Refusal)) {
                    throw error;
                }
                this.#reply(from, [[replyPort, error.reply]]);
            }
        }
    }

    #perform(code, request) {
        const { from, replyPort, body } = request;
        const answer = (...bytes) => [[replyPort, [DONE, 0, ...bytes]]];
        switch (code) {
            case 0:
                return [[replyPort, this.#command(from, textOf(body))]];
            case 1:
                this.#beginSave(request);
                return answer(DATA_PORT, BLOCK_BYTES & 0xff, BLOCK_BYTES >> 8);
            case 2:
            case 5:
                return this.#load(request);
            case 6: // open, with which ANFS looks for a command
                this.#find(from, body.slice(2));
                return answer(FILE_HANDLE);
            case 7: // close
                return answer();
            case 18:
                return answer(...this.#examine(this.#path(from, body.slice(1))));
            case 20: {
                const file = this.#find(from, body);
                this.files.delete(this.#path(from, body));
                return answer(...describe(file));
            }
            default:
                throw new Error(`the file server has no function ${code}`);
        }
    }

    #command(from, line) {
        const [, directory] = line.match(/^DIR\s*(.*)/) ?? [];
        if (line.startsWith("I AM")) {
            this.#directories.set(from, "");
            return [LOGGED_ON, 0, ROOT_HANDLE, CURRENT_HANDLE, LIBRARY_HANDLE, 0];
        }
        if (directory === undefined) {
            return [UNKNOWN_COMMAND, 0, ...Buffer.from(line), CR];
        }
        const path = this.#path(from, directory);
        if (this.#examine(path)[0] !== DIRECTORY) {
            throw new Refusal(ERRORS.notFound);
        }
        this.#directories.set(from, `${path}.`);
        return [CHANGED_DIRECTORY, 0, CURRENT_HANDLE];
    }

    #path(from, name) {
        if (!this.#directories.has(from)) {
            throw new Refusal(ERRORS.whoAreYou);
        }
        const text = textOf(name);
        return text.startsWith("$.") ? text.slice(2) : this.#directories.get(from) + text;
    }

    #find(from, name) {
        const file = this.files.get(this.#path(from, name));
        if (!file) {
            throw new Refusal(ERRORS.notFound);
        }
        return file;
    }

    #examine(path) {
        const isDirectory = [...this.files.keys()].some((other) => other.startsWith(`${path}.`));
        const kind = this.files.has(path) ? FILE : isDirectory ? DIRECTORY : NOTHING;
        return [kind, ...describe(this.files.get(path) ?? { load: 0, exec: 0, data: [] }), 0];
    }

    #load({ from, replyPort, otherPort, body }) {
        const file = this.#find(from, body);
        const error = this.loadError(this.#path(from, body));
        const blocks = Array.from({ length: Math.ceil(file.data.length / BLOCK_BYTES) }, (_, i) => [
            otherPort,
            file.data.subarray(i * BLOCK_BYTES, (i + 1) * BLOCK_BYTES),
        ]);
        return [
            [replyPort, [DONE, 0, ...describe(file)]],
            ...blocks,
            [replyPort, error ? new Refusal(error).reply : [DONE, 0]],
        ];
    }

    #beginSave({ from, replyPort, otherPort, body }) {
        const path = this.#path(from, body.slice(11));
        if (this.saveError) {
            throw new Refusal(this.saveError);
        }
        const header = Buffer.from(body);
        const [load, exec] = [header.readUInt32LE(0), header.readUInt32LE(4)];
        const length = header.readUIntLE(8, 3);
        this.#saves.set(from, { path, load, exec, length, replyPort, otherPort, bytes: [] });
    }

    #takeBlock(from, data) {
        const { path, load, exec, length, replyPort, otherPort, bytes } = this.#saves.get(from);
        bytes.push(...data);
        if (bytes.length < length) {
            this.#reply(from, [[otherPort, [0]]]);
        } else {
            this.files.set(path, { load, exec, data: Buffer.from(bytes) });
            this.#reply(from, [[replyPort, [DONE, 0, ...ACCESS_AND_DATE]]]);
        }
    }
}
