// The emulated monitor. Drawing takes most of an emulator's time, so it can be switched off.

import { Video } from "jsbeeb/src/video.js";

export const SCREEN = { address: 0x3a00, bytes: 17920, width: 320, height: 224 };
export const FRAME_CYCLES = 312 * 128;

const SYNC_CYCLES = 2 * 128;
// jsbeeb paints each of our pixels as two by two, into a raster with borders.
const RASTER = { width: 1024, height: 625, left: 200, top: 96, scale: 2 };

export class Display extends Video {
    /** With `drawing` false there is no picture, only the interrupt of each frame. */
    constructor(isMaster, drawing) {
        super(isMaster, new Uint32Array(RASTER.width * RASTER.height), () => {});
        this.drawing = drawing;
        this.sinceSync = 0;
        this.syncing = false;
        this.raster = new Uint32Array(this.fb32.length);
        this.onFrame = () => {};
        this.paint_ext = () => {
            this.raster.set(this.fb32);
            this.onFrame();
        };
    }

    /** Cycles until the sync next changes, while there is no picture. */
    get untilSync() {
        return (this.syncing ? SYNC_CYCLES : FRAME_CYCLES) - this.sinceSync;
    }

    polltime(cycles) {
        if (this.drawing) {
            super.polltime(cycles);
            return;
        }
        this.sinceSync += cycles;
        if (this.sinceSync >= FRAME_CYCLES) {
            this.sinceSync -= FRAME_CYCLES;
        }
        if (this.syncing !== this.sinceSync < SYNC_CYCLES) {
            this.syncing = !this.syncing;
            this.sysvia.setVBlankInt(this.syncing);
        }
    }

    /** The last whole frame, as 320x224 RGB bytes, for a picture `linesDown` below the usual. */
    picture(linesDown = 0) {
        const rgb = Buffer.alloc(SCREEN.width * SCREEN.height * 3);
        for (let y = 0; y < SCREEN.height; y++) {
            const line = (RASTER.top + (y + linesDown) * RASTER.scale) * RASTER.width + RASTER.left;
            for (let x = 0; x < SCREEN.width; x++) {
                const colour = this.raster[line + x * RASTER.scale] & 0xffffff;
                rgb.writeUIntLE(colour, (y * SCREEN.width + x) * 3, 3);
            }
        }
        return rgb;
    }
}
