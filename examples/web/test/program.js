// Runs the `oddtown` that ODDTOWN names, or else the one on the path, in a scratch folder.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const YARDS = fileURLToPath(new URL("yards.town.json", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "oddtown-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const program = process.env.ODDTOWN ? resolve(process.env.ODDTOWN) : "oddtown";

/** @param {...string} words */
export const oddtown = (...words) => execFileSync(program, words, { cwd: folder, stdio: "pipe" });
