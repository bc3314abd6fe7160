// Compiles tree-sitter, its grammars and parse.c into one library in TARGET/lib.
// Usage: node build.mjs TARGET
import { execFile, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const here = path.dirname(fileURLToPath(import.meta.url));
const target = path.resolve(process.argv[2]);
const work = path.join(target, "natives");
const modules = path.join(work, "node_modules");
const core = path.join(modules, "tree-sitter/vendor/tree-sitter/lib");
const libraryName =
  { darwin: "libresident-syntax.dylib", win32: "resident-syntax.dll" }[process.platform] ??
  "libresident-syntax.so";
const library = path.join(target, "lib", libraryName);
// Without the last flag, no exported function is inlined into another.
const flags = ["-O3", "-std=gnu11", "-fPIC", "-DNDEBUG", "-fno-semantic-interposition"];
const cc = (...args) => promisify(execFile)(process.env.CC ?? "cc", args);

function inputsHash() {
  const hash = createHash("sha256");
  for (const name of ["build.mjs", "parse.c", "region.h", "ascii_sets.h", "package-lock.json"]) {
    hash.update(fs.readFileSync(path.join(here, name)));
  }
  return hash.digest("hex");
}

function install() {
  fs.mkdirSync(work, { recursive: true });
  for (const name of ["package.json", "package-lock.json", ".npmrc"]) {
    fs.copyFileSync(path.join(here, name), path.join(work, name));
  }
  execSync("npm ci --no-audit --no-fund", { cwd: work, stdio: "inherit" });
}

function grammarSources() {
  const manifest = JSON.parse(fs.readFileSync(path.join(here, "package.json")));
  return Object.keys(manifest.dependencies)
    .filter((name) => name !== "tree-sitter")
    .flatMap((name) => {
      // A package with several grammars keeps each in a folder named after it.
      const folders = ["src", `${name.replace("tree-sitter-", "")}/src`];
      return folders.map((folder) => path.join(modules, name, folder));
    })
    .flatMap((dir) => ["parser.c", "scanner.c"].map((f) => path.join(dir, f)))
    .filter((source) => fs.existsSync(source));
}

// Large grammars switch the optimiser off for their lexers, to compile a few seconds sooner.
function optimised(source) {
  const code = fs.readFileSync(source, "utf8");
  fs.writeFileSync(source, code.replace(/^#pragma (GCC|clang) optimize.*$/gm, ""));
  return source;
}

async function compile(sources) {
  const objects = sources.map((_, i) => path.join(work, `${i}.o`));
  const queue = sources.entries();
  const worker = async () => {
    for (const [i, source] of queue) {
      const folders = [path.dirname(source), `${core}/include`, `${core}/src`];
      const includes = folders.map((folder) => `-I${folder}`);
      if (path.basename(source) === "parser.c") {
        includes.push("-include", path.join(here, "ascii_sets.h"));
      }
      await cc(...flags, ...includes, "-c", source, "-o", objects[i]);
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, worker));
  return objects;
}

const stamp = path.join(work, "inputs.sha256");
const built = fs.existsSync(library) && fs.existsSync(stamp);
if (!built || fs.readFileSync(stamp, "utf8") !== inputsHash()) {
  install();
  const objects = await compile([path.join(here, "parse.c"), ...grammarSources().map(optimised)]);
  fs.mkdirSync(path.dirname(library), { recursive: true });
  // A running server may have the old library mapped, so replace it whole.
  await cc("-shared", ...objects, "-o", `${library}.new`);
  fs.renameSync(`${library}.new`, library);
  fs.writeFileSync(stamp, inputsHash());
}
