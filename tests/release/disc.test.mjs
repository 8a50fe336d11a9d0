// The release's disc against this jmc, as host and as guest. The release's own test plays them,
// since its harness knows that disc's labels and keys.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

import { RELEASE_BUILD } from "./release.mjs";

const sources = join(RELEASE_BUILD, "..");
if (!existsSync(join(sources, "tests/node_modules"))) {
    console.error(`the release's harness needs its emulator: run npm ci in ${sources}/tests`);
    process.exit(1);
}
const { status } = spawnSync(process.execPath, [join(sources, "tests/econet/terminal.test.mjs")], {
    env: { ...process.env, JMC_SRCDIR: sources, JMC_BUILDDIR: RELEASE_BUILD },
    stdio: "inherit",
});
process.exit(status ?? 1);
