// Starts Pyodide in a worker, and fetches each pack of modules when it is first needed.
// The build defines MANIFEST and EXTRAS: see book/_ext/staging.py.

import { parseTarGzip } from "nanotar";
import { downloaded, saveExtra } from "./extras.js";

const RUNTIME = new URL("../runtime/", import.meta.url);
const PYODIDE = new URL(MANIFEST.pyodide, RUNTIME).href;
const MODULES = MANIFEST.folder; // every pack is laid out here
const LATER = MANIFEST.later;
const PACKS = Object.values(LATER);
const downloads = new Map();

/** Python, or a part of it, could not be fetched. */
export class LoadError extends Error {}

export const pause = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));
const packWith = (module) => PACKS.find(({ modules }) => modules.includes(module));

async function fetchPack(file) {
  const url = new URL(file, RUNTIME);
  const isLater = !MANIFEST.first.includes(file); // the device may be offline by then
  const saved = isLater && (await self.caches?.match(url).catch(() => null));
  if (saved) return saved.arrayBuffer();
  const pack = await downloaded(url);
  if (file in EXTRAS) saveExtra(url, pack).catch(console.warn);
  return pack;
}

function download(file) {
  if (!downloads.has(file)) downloads.set(file, fetchPack(file).then(parseTarGzip));
  return downloads.get(file);
}

async function filesOf(file) {
  try {
    return await download(file);
  } catch (cause) {
    throw new LoadError(file, { cause });
  } finally {
    downloads.delete(file);
  }
}

/** Begin to fetch and unpack a module that will be wanted soon. A failure can wait until then. */
export function fetchEarly(module) {
  const { file, installed } = packWith(module);
  if (!installed) download(file).catch(() => downloads.delete(file));
}

/** Pyodide only logs a failure of its WebAssembly, and waits for ever. This rejects instead. */
async function watchWebAssembly(hasStarted) {
  const url = `${PYODIDE}pyodide.asm.wasm`;
  for (let waited = 0; waited < 60 && !performance.getEntriesByName(url).length; waited++) {
    await pause(1);
  }
  await pause(1);
  if (hasStarted()) return;
  await WebAssembly.compileStreaming(fetch(url));
  await pause(20);
  throw new Error("Pyodide did not start.");
}

function install(FS, files) {
  const folders = new Set(files.map(({ name }) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const folder of folders) FS.mkdirTree(`${MODULES}/${folder}`);
  for (const { name, data } of files) FS.writeFile(`${MODULES}/${name}`, data ?? "", { canOwn: true });
}

/** Python's library comes in a pack, so the zip that Pyodide would read it from is empty. */
async function startPyodide(files) {
  const { loadPyodide } = await import(`${PYODIDE}pyodide.mjs`);
  const options = {
    indexURL: PYODIDE,
    lockFileContents: MANIFEST.lock,
    stdLibURL: "data:,",
    env: { PYTHONPATH: MODULES },
    fsInit: async (FS) => install(FS, (await files).flat()),
  };
  let pyodide;
  pyodide = await Promise.race([loadPyodide(options), watchWebAssembly(() => pyodide)]);
  return pyodide;
}

/**
 * Resolves with a function that calls a Python function, given as "module.name". That returns
 * `{ result }`. If a pack is missing, it returns the pack's `title` and a promise that it is `loaded`.
 */
export async function startPython() {
  const files = Promise.all(MANIFEST.first.map(filesOf));
  const [pyodide] = await Promise.all([
    startPyodide(files),
    files,
    import(`${PYODIDE}pyodide.asm.mjs`), // Pyodide would ask for it only later
  ]);
  const importing = pyodide.pyimport("browser.importing");
  importing.held_back.update(PACKS.flatMap(({ modules }) => modules));

  async function load(pack) {
    if (pack.installed) return;
    for (const name of pack.needs ?? []) await load(LATER[name]);
    const files = await filesOf(pack.file);
    if (pack.installed) return; // another call was waiting for it too
    install(pyodide.FS, files);
    importing.take_in_packs();
    importing.held_back.difference_update(pack.modules);
    pack.installed = true;
  }

  return function call(name, values) {
    try {
      return { result: pyodide.pyimport(name)(...values) };
    } catch (error) {
      if (error.type !== "Missing") throw error;
      const pack = packWith(error.message.trim().split(" ").at(-1));
      return { title: pack.title, loaded: load(pack) };
    }
  };
}
