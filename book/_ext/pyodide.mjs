// Runs Python code in Pyodide, with a folder mounted at /folder.

import { loadPyodide } from "pyodide";

const { code, folder, library } = JSON.parse(process.argv[2]);
const env = { PYTHONNODEBUGRANGES: "1" }; // bytecode is smaller without the columns of its source
const python = await loadPyodide({ stdLibURL: library, env });
python.mountNodeFS("/folder", folder);
python.runPython(code);
