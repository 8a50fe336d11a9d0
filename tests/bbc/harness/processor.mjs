// jsbeeb's processor, cycle for cycle, arranged so that Node compiles it once for all machines.

import { Cpu6502 } from "jsbeeb/src/6502.js";

/** jsbeeb generates the instructions anew for each machine. These are the first of each kind. */
const instructionSets = new Map();

function polltime(cycles) {
    this.currentCycles += cycles;
    this.video.polltime(cycles);
    this.scheduler.polltime(cycles);
    if (this.hasTube) {
        this.tube.execute(cycles);
    }
}

export class Processor extends Cpu6502 {
    constructor(model, parts) {
        super(model, parts);
        this.hasTube = Boolean(model.tube);
        if (!instructionSets.has(model.nmos)) {
            instructionSets.set(model.nmos, this.runner.run);
        }
        this.runner = { ...Object.getPrototypeOf(this.runner), run: instructionSets.get(model.nmos) };
    }

    buildPolltime() {
        return polltime;
    }
}
