// Whole network games between this jmc and the release's, with each in every role.

import { test } from "node:test";

import { AUDIT_PASSED, CODE, End, openFolder, SCRIPT } from "./ends.mjs";
import { RELEASE_JMC } from "./release.mjs";

const PROGRAMS = { new: process.env.JMC, old: RELEASE_JMC };

function serve(t, program, folder, options) {
    return new End(t, program, folder, ["host"], "host.jmc", [...CODE, ...options]);
}

function join(t, program, folder, address, file) {
    return new End(t, program, folder, ["join", address], file, [...CODE, ...SCRIPT]);
}

for (const [hosts, guests] of [
    ["new", "old"],
    ["old", "new"],
]) {
    test(`the ${hosts} jmc hosts the ${guests} one`, async (t) => {
        const folder = openFolder(t);
        const host = serve(t, PROGRAMS[hosts], folder, SCRIPT);
        const guest = join(t, PROGRAMS[guests], folder, await host.said("Address: "), "guest.jmc");

        await guest.assertFinishes(AUDIT_PASSED);
        await host.assertFinishes();
    });

    test(`the ${hosts} jmc referees the ${guests} one against its own kind`, async (t) => {
        const folder = openFolder(t);
        const host = serve(t, PROGRAMS[hosts], folder, ["--referee"]);
        const address = await host.said("Address: ");
        const red = join(t, PROGRAMS[guests], folder, address, "red.jmc");
        await red.said("Connected");
        const blue = join(t, PROGRAMS[hosts], folder, address, "blue.jmc");

        await red.assertFinishes(AUDIT_PASSED);
        await blue.assertFinishes(AUDIT_PASSED);
        await host.assertFinishes();
    });
}
