/** Finding a Rust toolchain that builds for WebAssembly, or fetching one. */

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_PACKAGES = ["rust=1.96.0", `rust-std-${TARGET}=1.96.0`];

const MISSING = `The page needs Rust with the ${TARGET} target, and none was found.`;

const ADVICE = `${MISSING} Install one of these, and try again:
  - rustup (https://rustup.rs)
  - your system's package for that target, such as libstd-rust-dev-wasm32 on Debian
  - micromamba, with which this fetches a toolchain from conda-forge`;

/** The environment in which `cargo` has the target: the user's own, or one fetched to `folder`. */
export function wasmEnvironment(folder: string): NodeJS.ProcessEnv {
  const found = find(folder);
  if (!found) throw new Error(`${MISSING} To install it, run: npm run setup`);
  return found;
}

/** Has rustup add the target, or else micromamba fetch a toolchain to `folder`, if need be. */
export function install(folder: string): void {
  if (find(folder)) return;
  if (succeeds("rustup", ["target", "add", TARGET]) && find(folder)) return;
  const create = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"];
  if (succeeds("micromamba", [...create, ...CONDA_PACKAGES]) && find(folder)) return;
  throw new Error(ADVICE);
}

function find(folder: string): NodeJS.ProcessEnv | undefined {
  const own = process.env;
  const programs = [join(folder, "bin"), join(folder, "Library", "bin")];
  return [own, { ...own, PATH: [...programs, own.PATH].join(delimiter) }].find(hasTarget);
}

function hasTarget(env: NodeJS.ProcessEnv): boolean {
  const question = ["--print", "target-libdir", "--target", TARGET];
  const answer = spawnSync("rustc", question, { env, encoding: "utf8" });
  return answer.status === 0 && existsSync(answer.stdout.trim());
}

function succeeds(program: string, words: string[]): boolean {
  console.log(`Trying: ${program} ${words.join(" ")}`);
  return spawnSync(program, words, { stdio: "inherit" }).status === 0;
}
