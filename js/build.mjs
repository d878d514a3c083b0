// Writes the bundles, their loader and the cards' pictures into the Python package, and the Lab
// extension into build/jupyter. With --watch it does so at every save, with source maps.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  watch,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "..");
const games = join(root, "rulewidgets/games");
const watching = process.argv.includes("--watch");
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => file.replaceAll("\\", "/"))
    .sort();

/** In one step, since a kernel may be reading it. */
function save(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, text);
  renameSync(`${path}.part`, path);
}

async function bundled(options) {
  const common = { bundle: true, minify: !watching, absWorkingDir: here, target: "es2022" };
  return (await build({ ...common, ...options, write: false })).outputFiles[0].text;
}

const script = (entry, options) =>
  bundled({ entryPoints: [entry], format: "esm", sourcemap: watching && "inline", ...options });

async function styles(files) {
  const contents = files.map((file) => `@import "./${file}";`).join("");
  return JSON.stringify(await bundled({ stdin: { contents, loader: "css", resolveDir: here } }));
}

/** To a tenth of 1/512. Nothing is carried, since a path's numbers may touch, as in "1.96.5". */
const rounded = (path) =>
  path.replace(/\.\d{2,}/g, (fraction) => Math.min(Number(fraction), 0.9).toFixed(1).slice(1));

/** Only the pictures that some card names are shipped. */
function usedPictures() {
  const names = filesIn(games, /(?<!vocabulary)\.(py|toml)$/)
    .flatMap((file) => [
      ...readFileSync(join(games, file), "utf8").matchAll(/picture ?= ?"(.+?)"/g),
    ])
    .map((match) => match[1]);
  const pictures = {};
  for (const name of ["card-random", ...names].sort()) {
    if (!icons[name]) throw new Error(`game-icons has no picture called "${name}"`);
    pictures[name] = [...icons[name].body.matchAll(/ d="(.+?)"/g)]
      .map((d) => rounded(d[1]))
      .join("");
  }
  return JSON.stringify(pictures);
}

async function buildWidgets() {
  const own = filesIn(join(here, "src/widgets"), /\.css$/).map((file) => `src/widgets/${file}`);
  const define = {
    PICTURES: usedPictures(),
    STYLES: await styles(["src/styles/index.css", ...own]),
  };
  const outdir = join(root, "rulewidgets/static");
  save(join(outdir, "pictures.json"), define.PICTURES);
  save(join(outdir, "loader.js"), await script("src/loader.ts", { sourcemap: false }));
  save(join(outdir, "bundle.js"), await script("src/index.tsx", { define }));
  const inline = { define, format: "iife", globalName: "rulewidgetsPage" };
  save(join(outdir, "page.js"), await script("src/published/index.ts", inline));
  save(join(outdir, "phone.js"), await script("src/phone/index.tsx", { define, format: "iife" }));
  save(join(outdir, "phone.css"), JSON.parse(await styles(["src/phone/phone.css"])));
}

async function buildExtension() {
  const define = { STYLES: await styles(["lab/lab.css"]) };
  const code = await script("lab/index.ts", { define, format: "iife" });
  const hash = createHash("sha256").update(code).digest("hex").slice(0, 16);
  const load = `static/remoteEntry.${hash}.js`; // browsers keep an extension's files for ever
  const manifest = {
    name: "rulewidgets",
    version: readFileSync(join(root, "pyproject.toml"), "utf8").match(/^version = "(.+)"/m)[1],
    description: "Makes the lessons of rulewidgets live when they open.",
    jupyterlab: { extension: true, _build: { load, extension: "./extension" } },
  };
  const server = { ServerApp: { jpserver_extensions: { "rulewidgets.server": true } } };

  const prefix = join(root, "build/jupyter");
  const extension = "share/jupyter/labextensions/rulewidgets";
  rmSync(prefix, { recursive: true, force: true });
  save(join(prefix, extension, load), code);
  save(join(prefix, extension, "package.json"), JSON.stringify(manifest));
  save(
    join(prefix, "etc/jupyter/jupyter_server_config.d/rulewidgets.json"),
    JSON.stringify(server),
  );

  // An editable install copies these files once, so this checkout's own is kept up to date.
  const venv = join(root, ".venv");
  if (existsSync(join(venv, extension))) cpSync(prefix, venv, { recursive: true });
}

const buildAll = () => Promise.all([buildWidgets(), buildExtension()]);
await buildAll();

if (watching) {
  let timer;
  const rebuild = () =>
    buildAll().then(
      () => console.log("Rebuilt the front end."),
      (error) => error.errors || console.error(error.message), // esbuild has shown its own
    );
  for (const folder of [join(here, "src"), join(here, "lab"), games]) {
    watch(folder, { recursive: true }, (_, file) => {
      if (!/\.(tsx?|css|toml)$/.test(file ?? "")) return;
      clearTimeout(timer);
      timer = setTimeout(rebuild, 50);
    });
  }
}
