// Where release 1.0.0 is. A test that imports this is skipped if the release cannot be had.
// Its log must depend on the make target "release-build".

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const HOME = join(process.env.JMC_BUILDDIR, "release-1.0.0");

/** The release's build folder, with jmc, jmc.ssd and 6502/disc. Its sources are one folder up. */
export const RELEASE_BUILD = process.env.JMC_RELEASE_BUILD || join(HOME, "build");
export const RELEASE_JMC = join(RELEASE_BUILD, "jmc");
export const RELEASE_DISC = join(RELEASE_BUILD, "jmc.ssd");

if (!process.env.JMC_RELEASE_BUILD && !existsSync(join(HOME, "ready"))) {
    const why = readFileSync(join(HOME, "missing"), "utf8").trim();
    console.error(`needs release 1.0.0, but ${why}. JMC_RELEASE_BUILD can name a build of it.`);
    process.exit(process.env.JMC_REQUIRE_ALL ? 1 : 77);
}
