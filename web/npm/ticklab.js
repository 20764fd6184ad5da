#!/usr/bin/env node
// The command is a program of its own for each platform, in a package of its own. This runs the one that is installed.

const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { version, optionalDependencies = {} } = require("./package.json");

const platform = `${process.platform}-${process.arch}`;
const name = `@ticklab/${platform}`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`ticklab: ${message}`);
  process.exit(1);
}

/** @returns {string} the path of the program */
function findProgram() {
  if (!(name in optionalDependencies)) fail(`there is no build for ${platform}. With Go, "make install" builds one.`);
  const install = `Install it beside ticklab: npm install ticklab-${platform}-${version}.tgz`;
  try {
    const installed = require(`${name}/package.json`).version;
    if (installed !== version) fail(`this is version ${version}, but ${name} is ${installed}. ${install}`);
    return require.resolve(`${name}/ticklab${process.platform === "win32" ? ".exe" : ""}`);
  } catch {
    return fail(`the package ${name}, which holds the command, is missing. ${install}`);
  }
}

const child = spawn(findProgram(), process.argv.slice(2), { stdio: "inherit" });
// The command must hear of a signal, to end its browser. On Windows it does by itself, and kill() would cut it short.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
child.on("error", (error) => fail(`the command did not start: ${error.message}`));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
