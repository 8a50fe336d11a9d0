// Emulated machines on one wire, running their own network ROMs and kept in step.
//
//     const network = new Network();
//     const beeb = await network.add(1, "Master");
//
// Running any one machine runs them all.

import { Beeb } from "../../bbc/harness/beeb.mjs";
import { Adlc } from "./adlc.mjs";
import { BYTE_CYCLES, Wire } from "./wire.mjs";

// While the wire is quiet it is looked at less often. A sender just fills with flags meanwhile.
const QUIET_CYCLES = 8 * BYTE_CYCLES;

// A Model B's DFS 1.2 is half of the DNFS ROM. A Master is told its station number.
const ANFS_ROM = "master/anfs-4.25.rom";
const CMOS_STATION = 0x0e;

class NetworkedBeeb extends Beeb {
    execute(cycles) {
        this.network.run(cycles);
    }

    // Returns false if it stopped short, at a label that it was running to.
    catchUp() {
        const behind = this.network.cycles - this.switchedOn - this.cycles;
        this.cpu.targetCycles = this.cpu.currentCycles;
        return behind <= 0 || this.cpu.execute(behind);
    }

    pressBreak() {
        this.cpu.econet.reset();
        super.pressBreak();
    }
}

export class Network {
    wire = new Wire();
    machines = [];
    cycles = 0;

    /** A machine that is switched on, with no cycle run yet. The options are Beeb.create's. */
    async add(station, model = "B-DFS1.2", options = {}) {
        const beeb = await NetworkedBeeb.create({
            model,
            extraRoms: model === "Master" ? [ANFS_ROM] : [],
            cmos: (settings) => Object.assign(settings, { [CMOS_STATION]: station }),
            quick: options.disc !== null,
            ...options,
        });
        beeb.cpu.econet = this.wire.attach(new Adlc(beeb.cpu, station));
        beeb.network = this;
        beeb.switchedOn = this.cycles;
        this.machines.push(beeb);
        return beeb;
    }

    /** Switches a machine off. */
    remove(beeb) {
        this.wire.detach(beeb.cpu.econet);
        this.machines = this.machines.filter((other) => other !== beeb);
    }

    /** Runs every machine for about so many cycles, or until one reaches its goal. */
    run(cycles) {
        const end = this.cycles + cycles;
        while (this.machines.every((beeb) => beeb.catchUp()) && this.cycles < end) {
            this.wire.tick();
            this.cycles += this.wire.quiet ? QUIET_CYCLES : BYTE_CYCLES;
        }
    }
}
