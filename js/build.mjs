// Writes the bundle, its loader and the cards' pictures into the Python package.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const games = join(here, "../rulewidgets/games");
const outdir = join(here, "../rulewidgets/static");
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

// Only the pictures that some card names are shipped.
const names = readdirSync(games, { recursive: true })
  .filter((file) => /\.(py|toml)$/.test(file))
  .flatMap((file) => [...readFileSync(join(games, file), "utf8").matchAll(/picture ?= ?"(.+?)"/g)])
  .map((match) => match[1]);
const pictures = {};
for (const name of ["card-random", ...names].sort()) {
  if (!icons[name]) throw new Error(`game-icons has no picture called "${name}"`);
  pictures[name] = [...icons[name].body.matchAll(/ d="(.+?)"/g)].map((match) => match[1]).join("");
}

const common = { bundle: true, minify: true, absWorkingDir: here, target: "es2022" };
const sheets = readdirSync(join(here, "src/widgets"), { recursive: true })
  .filter((file) => file.endsWith(".css"))
  .map((file) => `./widgets/${file.replaceAll("\\", "/")}`)
  .sort();
const contents = ["./styles/index.css", ...sheets].map((file) => `@import "${file}";`).join("");
const stdin = { contents, loader: "css", resolveDir: join(here, "src") };
const styles = await build({ ...common, stdin, write: false });

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });
writeFileSync(join(outdir, "pictures.json"), JSON.stringify(pictures));
await build({
  ...common,
  entryPoints: { bundle: "src/index.tsx", loader: "src/loader.ts" },
  format: "esm",
  outdir,
  define: {
    PICTURES: JSON.stringify(pictures),
    STYLES: JSON.stringify(styles.outputFiles[0].text),
  },
});
