#!/usr/bin/env node
// The command is a program of its own for each platform, in a package of its own. This runs the one that is installed.

const { spawn } = require("node:child_process");
const { cpSync, existsSync, readdirSync, readFileSync } = require("node:fs");
const { constants } = require("node:os");
const { join } = require("node:path");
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

/** @param {string[]} args */
function runProgram(args) {
  const child = spawn(findProgram(), args, { stdio: "inherit" });
  // The command must hear of a signal, to end its browser. On Windows it does by itself, and kill() would cut it short.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => process.platform === "win32" || child.kill(signal));
  }
  child.on("error", (error) => fail(`the command did not start: ${error.message}`));
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
}

/**
 * Does what the program's "site" does, so that an author needs no package but this one.
 * @param {string} folder
 */
function copySite(folder) {
  const [site, index] = [join(__dirname, "site"), join(folder, "index.html")];
  const isCopy = existsSync(index) && readFileSync(index, "utf8").includes('data-module="ticklab-');
  if (!isCopy && readdirSync(site).some((file) => existsSync(join(folder, file)))) {
    const [given, better] = [folder, join(folder, "ticklab")].map((path) => JSON.stringify(path));
    fail(`${given} holds files of its own that the site would replace: give it a folder to itself, such as ${better}`);
  }
  try {
    cpSync(site, folder, { recursive: true });
  } catch (error) {
    fail(String(error));
  }
  console.log(`Wrote the site to ${JSON.stringify(folder)}`);
}

const args = process.argv.slice(2);
if (args.length === 2 && args[0] === "site" && /^[^-]/.test(args[1])) copySite(args[1]);
else runProgram(args);
