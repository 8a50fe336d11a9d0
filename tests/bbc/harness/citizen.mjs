// Watches the full edition for any write to memory that is not its own.

// The zero page of a language, page 1, BRKV, the handover, a language's pages, and all above the
// highest OSHWM. &F4 is the documented copy of the bank's number.
const OURS = [
    [0x00, 0x90],
    [0xf4, 0xf5],
    [0x100, 0x200],
    [0x202, 0x204],
    [0x380, 0x3e0],
    [0x400, 0x800],
    [0x2100, 0xc000],
];
// The video chips and the paging latch.
const HARDWARE = [0xfe00, 0xfe01, 0xfe21, 0xfe30];

const isOurs = (beeb, address) =>
    OURS.some(([start, end]) => address >= start && address < end) && beeb.isOurs(address);

/** Returns the set of addresses, in hexadecimal, that our code has written but does not own. */
export function watchWrites(beeb) {
    const strays = new Set();
    beeb.cpu.debugWrite.add((address) => {
        const pc = beeb.cpu.getPrevPc(0);
        const running = beeb.program && isOurs(beeb, pc);
        if (running && !isOurs(beeb, address) && !HARDWARE.includes(address)) {
            strays.add(address.toString(16));
        }
    });
    return strays;
}
