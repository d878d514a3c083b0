// Runs each *.test.ts here with Node's own runner: `npm test`, or `npm test link` for some.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = join(here, "../../build/js-tests");
const wanted = process.argv[2] ?? "";
const files = readdirSync(here).filter(
  (name) => /\.test\.tsx?$/.test(name) && name.includes(wanted),
);
if (!files.length) throw new Error(`No test file's name holds "${wanted}".`);

await build({
  entryPoints: files.map((name) => join(here, name)),
  outdir,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".css": "empty" },
  define: { PICTURES: "{}", STYLES: '""' },
});
const built = files.map((name) => join(outdir, name.replace(/\.tsx?$/, ".mjs")));
const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, [...flags, ...built], { stdio: "inherit" }).status ?? 1);
