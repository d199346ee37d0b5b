// Joins style sheets into one, with their icons inside it.

import { build } from "esbuild";

const { folder, imports } = JSON.parse(process.argv[2]);
await build({
  stdin: { contents: imports, loader: "css", resolveDir: folder },
  outfile: `${folder}/book.css`,
  bundle: true,
  minifyWhitespace: true,
  loader: { ".svg": "dataurl" },
  external: ["*.woff2", "*.ttf", "*.png"],
  logLevel: "error",
});
