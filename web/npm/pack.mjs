// Packs the npm packages into dist: ticklab itself, and the command for this platform or, with --all, for each.
// The Makefile runs it from the top of the checkout, once the site is built.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/** Node's names for the systems and processors, and Go's. */
const SYSTEMS = { linux: "linux", darwin: "darwin", win32: "windows" };
const PROCESSORS = { x64: "amd64", arm64: "arm64" };

const FOLDER = "dist/pack";
const manifest = JSON.parse(readFileSync("web/npm/package.json", "utf8"));
// The main package names only those that are packed with it. For any other, npm would ask the registry.
const platforms = Object.keys(SYSTEMS)
  .flatMap((os) => Object.keys(PROCESSORS).map((cpu) => ({ os, cpu })))
  .filter(({ os, cpu }) => process.argv.includes("--all") || (os === process.platform && cpu === process.arch));

/** @type {(command: string, args: string[], options?: object) => void} */
const run = (command, args, options) => execFileSync(command, args, { stdio: "inherit", ...options });

/** @param {object} fields of its package.json @param {() => void} fill puts its files in FOLDER */
function pack(fields, fill) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify(fields, null, 2)}\n`);
  fill();
  run("npm", ["pack", "--silent", "--pack-destination", ".."], { cwd: FOLDER });
  rmSync(FOLDER, { recursive: true });
}

/** @param {{os: string, cpu: string}} platform */
function packCommand({ os, cpu }) {
  const [GOOS, GOARCH] = [SYSTEMS[os], PROCESSORS[cpu]];
  const description = `The ticklab command for ${os} on ${cpu}. The package ticklab runs it.`;
  pack({ name: `@ticklab/${os}-${cpu}`, version: manifest.version, description, os: [os], cpu: [cpu] }, () => {
    const [program, notices] = [`${FOLDER}/ticklab${os === "win32" ? ".exe" : ""}`, `${FOLDER}/NOTICES.txt`];
    // Without cgo the program needs no C library, so it also runs on Alpine.
    const env = { ...process.env, GOOS, GOARCH, CGO_ENABLED: "0" };
    run("go", ["build", "-trimpath", "-tags", "site", "-o", program, "./sim/cmd/ticklab"], { env });
    run("go", ["run", "-exec", `env GOOS=${GOOS} GOARCH=${GOARCH}`, "./web/cmd/site", "-command-notices", notices]);
    appendFileSync(notices, readFileSync("dist/site/NOTICES.txt"));
  });
}

const commands = platforms.map(({ os, cpu }) => [`@ticklab/${os}-${cpu}`, manifest.version]);
pack({ ...manifest, optionalDependencies: Object.fromEntries(commands) }, () => {
  for (const name of ["README.md", "ticklab.js"]) cpSync(`web/npm/${name}`, `${FOLDER}/${name}`);
  cpSync("dist/site", `${FOLDER}/site`, { recursive: true });
});
platforms.forEach(packCommand);
