// An emulated BBC Micro, worked through its keyboard and watched through memory and the monitor.
//
//     const beeb = await Beeb.boot({ edition: "full" });     // at rest, on the menu
//     beeb.type("1 z g y");                                  // at rest after each key
//     beeb.screen();                                         // the 17,920 bytes

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { Cmos, defaultCmos } from "jsbeeb/src/cmos.js";
import { FakeDdNoise } from "jsbeeb/src/ddnoise.js";
import { Disc, DiscConfig, loadAdf, loadSsd } from "jsbeeb/src/disc.js";
import { findModel } from "jsbeeb/src/models.js";
import { FakeSoundChip } from "jsbeeb/src/soundchip.js";
import { setNodeBasePath } from "jsbeeb/src/utils.js";

import { Display, FRAME_CYCLES, SCREEN } from "./display.mjs";
import { switchesFor, words } from "./keyboard.mjs";
import { Processor } from "./processor.mjs";
import { BOOT, DISC, ENTRY, identify } from "./programs.mjs";
import { loadAtOnce, OSFILE } from "./shortcut.mjs";

export const SECOND = 2_000_000;
/** The MOS takes a scan of the keyboard and two ticks of 20,000 cycles to accept a key. */
export const KEY_CYCLES = 50_000;

const SLICE_CYCLES = 20_000;
const DOZE_CYCLES = 2000;
/** How the MOS waits for the vertical sync: CLI, SEI, and a look at its frame counter. */
const SYNC_LOOP = [0x58, 0x78, 0xcd, 0x40, 0x02];
const NOWHERE = -1;

const BANK = { address: 0x8000, bytes: 0x4000, count: 16 };
/** Where a program of the full edition finds its bank's number. */
const BANK_NUMBER = 0x384;
const ADFS_BYTES = 80 * 16 * 256;
const MODE_7 = { address: 0x7c00, bytes: 1000 };
const MASTER_BANKS = [4, 5, 6, 7];

setNodeBasePath(join(createRequire(import.meta.url).resolve("jsbeeb/src/utils.js"), "..", ".."));

/** jsbeeb reports every ROM that it loads, which would spoil a benchmark's output. */
async function quietly(action) {
    const log = console.log;
    console.log = () => {};
    try {
        return await action();
    } finally {
        console.log = log;
    }
}

/** Keeps the bytes that the sound chip is sent. */
class SoundRecorder extends FakeSoundChip {
    bytes = [];
    enabled = false;

    updateSlowDataBus(byte, enabled) {
        if (enabled && !this.enabled) {
            this.bytes.push(byte);
        }
        this.enabled = enabled;
    }
}

export class Beeb {
    /**
     * edition    "32k" or "full": the one to boot. For the first, a machine that has sideways
     *            RAM gets CTRL held as !BOOT starts.
     * model      "B-DFS1.2", "B-DFS0.9", "B1770" or "Master", the default for the full edition
     * banks      those with RAM. A Master has its own; a Model B has one if the edition needs it.
     * tube       attach a 6502 second processor
     * drawing    emulate the beam throughout: slow, but needed to judge tearing and timing
     * extraRoms  paths under jsbeeb's public/roms
     * quick      the full edition loads its programs with no wait for the disc
     * build      the folder in which the disc was built, for its labels
     * cmos       a function that edits the Master's settings
     */
    constructor({
        edition = "32k",
        model = edition === "full" ? "Master" : "B-DFS1.2",
        banks,
        tube = false,
        drawing = false,
        extraRoms = [],
        quick = false,
        build,
        cmos = (settings) => settings,
    } = {}) {
        const machine = Object.create(findModel(model));
        banks ??= machine.isMaster ? MASTER_BANKS : edition === "full" ? [0] : [];
        machine.swram = Array.from({ length: BANK.count }, (_, bank) => banks.includes(bank));
        this.holdsCtrl = edition === "32k" && banks.length > 0;
        machine.tube = tube ? findModel("Tube65C02") : undefined;
        this.display = new Display(machine.isMaster, drawing);
        this.sound = new SoundRecorder();
        this.cpu = new Processor(machine, {
            dbgr: { setCpu() {} },
            video: this.display,
            soundChip: this.sound,
            ddNoise: new FakeDdNoise(),
            cmos: new Cmos({ load: () => [...defaultCmos], save() {} }, (settings) =>
                cmos(machine.cmosOverride?.(settings) ?? settings),
            ),
            config: { extraRoms },
        });
        this.ram = this.cpu.ramRomOs.subarray(0, 0x8000);
        this.build = build;
        this.quick = quick;
        this.program = undefined;
        this.idleAddress = NOWHERE;
        this.goal = { label: undefined, address: NOWHERE, reached: false };
        this.cpu.debugInstruction.add((pc, opcode) => this.#beforeInstruction(pc, opcode));
    }

    /** Switched on, with no cycle run yet. `disc` is a path, an image, or null for none. */
    static async create({ disc = DISC, writeProtected = false, ...options } = {}) {
        const beeb = new this(options);
        await quietly(() => beeb.cpu.initialise());
        beeb.insert(disc, { writeProtected });
        return beeb;
    }

    /** Started with SHIFT+BREAK, and waiting for the first key. */
    static async boot(options) {
        const beeb = await this.create(options);
        beeb.shiftBreak();
        beeb.rest();
        return beeb;
    }

    #beforeInstruction(pc, opcode) {
        if (opcode === SYNC_LOOP[0] && !this.display.drawing) {
            this.#dozeIfAwaitingSync(pc);
        }
        if (pc === OSFILE && this.quick && this.program?.edition === "full") {
            loadAtOnce(this);
        }
        if (pc === BOOT && this.holdsCtrl && !this.program) {
            this.keyDown("ctrl");
        }
        if (pc === ENTRY) {
            if (this.holdsCtrl) {
                this.keyUp("ctrl");
            }
            this.program = identify(this.ram, this.build);
            this.idleAddress = this.program?.labels.get("key_idle") ?? NOWHERE;
            this.goal.address = this.program?.labels.get(this.goal.label) ?? NOWHERE;
        }
        if (pc !== this.goal.address || !this.isOurs(pc)) {
            // Most of a test is spent waiting for keys, which need not be done step by step.
            const idle = pc === this.idleAddress && this.isOurs(pc);
            if (idle && !this.display.drawing && !this.cpu.econet) {
                this.cpu.polltime(Math.min(this.display.untilSync, DOZE_CYCLES));
            }
            return false;
        }
        this.goal.reached = true;
        return true;
    }

    /** It stops at the end of the slice, since that is when a network can next interrupt. */
    #dozeIfAwaitingSync(pc) {
        const { cpu } = this;
        if (SYNC_LOOP.every((byte, offset) => cpu.peekmem(pc + offset) === byte)) {
            const rest = cpu.targetCycles - cpu.currentCycles;
            cpu.polltime(Math.min(rest, this.display.untilSync, DOZE_CYCLES));
        }
    }

    /** False for an address in the paged area while a ROM, and not the program, is there. */
    isOurs(address) {
        const paged = address >= BANK.address && address < BANK.address + BANK.bytes;
        return !paged || (this.cpu.romsel & 0x8f) === this.ram[BANK_NUMBER];
    }

    /** The bytes of a bank, which can be written. */
    bank(number = this.ram[BANK_NUMBER]) {
        const start = this.cpu.romOffset + number * BANK.bytes;
        return this.cpu.ramRomOs.subarray(start, start + BANK.bytes);
    }

    insert(disc, { writeProtected = false, drive = 0 } = {}) {
        const image = typeof disc === "string" ? readFileSync(disc) : disc;
        this.image = image;
        const blank = new Disc(!writeProtected, new DiscConfig(), "jmc.ssd");
        const load = image?.length === ADFS_BYTES ? loadAdf : loadSsd;
        this.disc = image ? blank : null;
        if (image) {
            load(blank, image, false, (now) => (this.image = now));
        }
        this.cpu.fdc.loadDisc(drive, this.disc);
    }

    /** The disc as it is now. The emulator never writes to the file that it came from. */
    discImage() {
        this.disc.flushWrites();
        return Buffer.from(this.image);
    }

    get cycles() {
        return this.cpu.cycleSeconds * SECOND + this.cpu.currentCycles;
    }

    /** All running comes through here, so a subclass can keep a second machine in step. */
    execute(cycles) {
        this.cpu.targetCycles = this.cpu.currentCycles;
        this.cpu.execute(cycles);
    }

    run(cycles) {
        for (const end = this.cycles + cycles; this.cycles < end; ) {
            this.execute(Math.min(end - this.cycles, SLICE_CYCLES));
        }
    }

    /** Runs until `done()`, which is asked every hundredth of a second. */
    runUntil(done, what, seconds = 30) {
        for (const end = this.cycles + seconds * SECOND; !done(); this.execute(SLICE_CYCLES)) {
            if (this.cycles > end) {
                const place = `&${this.cpu.pc.toString(16)} in ${this.program?.name}`;
                throw new Error(`no ${what} in ${seconds} emulated seconds; now at ${place}`);
            }
        }
    }

    /** Stops just before the instruction at a label of this program, or of a later one. */
    runTo(label, seconds) {
        this.goal = { label, address: this.program?.labels.get(label) ?? NOWHERE, reached: false };
        try {
            this.runUntil(() => this.goal.reached, label, seconds);
        } finally {
            this.goal = { label: undefined, address: NOWHERE, reached: false };
        }
    }

    /** Runs until the program has looked for a key, found none, and has nothing else to do. */
    rest(seconds) {
        this.runTo("key_idle", seconds);
    }

    /** Calls back before each instruction at a label. Call `remove()` on the result to stop. */
    watch(label, callback) {
        const address = this.address(label);
        return this.cpu.debugInstruction.add(
            (pc) => void (pc === address && this.isOurs(pc) && callback()),
        );
    }

    pressBreak() {
        this.cpu.reset(false);
        this.program = undefined;
        this.idleAddress = NOWHERE;
    }

    shiftBreak() {
        this.keyDown("shift");
        this.pressBreak();
        this.run(SECOND);
        this.keyUp("shift");
    }

    keyDown(word) {
        switchesFor(word).forEach((place) => this.cpu.sysvia.keyDownRaw(place));
    }

    keyUp(word) {
        switchesFor(word).forEach((place) => this.cpu.sysvia.keyUpRaw(place));
    }

    /** Presses and releases one key, whatever the program is doing. */
    press(word) {
        this.keyDown(word);
        this.run(KEY_CYCLES);
        this.keyUp(word);
        this.run(KEY_CYCLES);
    }

    /** Presses each key of a script, and lets the program come to rest after each. */
    type(script) {
        for (const word of words(script)) {
            this.press(word);
            this.rest();
        }
    }

    /** Types a line at the BASIC prompt. */
    command(line) {
        for (const character of `${line}\r`) {
            this.press({ " ": "space", "\r": "return" }[character] ?? character);
        }
    }

    /** What the MOS has printed in MODE 7, with single spaces between the words. */
    printed() {
        const text = this.read(MODE_7.address, MODE_7.bytes).toString("latin1");
        return text.replace(/[\0 ]+/g, " ").trim();
    }

    address(label) {
        const address = this.program?.labels.get(label);
        if (address === undefined) {
            throw new Error(`${this.program?.name} has no label ${label}`);
        }
        return address;
    }

    #memoryFrom(where) {
        const start = typeof where === "string" ? this.address(where) : where;
        return start < BANK.address
            ? this.ram.subarray(start)
            : this.bank().subarray(start - BANK.address);
    }

    /** A copy of the program's memory, from a label or an address. */
    read(where, length = 1) {
        return Buffer.from(this.#memoryFrom(where).subarray(0, length));
    }

    write(where, bytes) {
        this.#memoryFrom(where).set(bytes);
    }

    screen() {
        return this.read(SCREEN.address, SCREEN.bytes);
    }

    /** Runs a few frames, and returns what the monitor shows as 320x224 RGB bytes. */
    picture(linesDown) {
        const drawing = this.display.drawing;
        this.display.drawing = true;
        this.run(4 * FRAME_CYCLES);
        this.display.drawing = drawing;
        return this.display.picture(linesDown);
    }
}
