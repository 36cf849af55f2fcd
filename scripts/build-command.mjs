/**
 * Bundles the compiled `buzzref` command. Node takes about a millisecond to load each file, and a command needs
 * hundreds. The package's exports stay as tsc wrote them.
 */
import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { MAIN, ROOT } from "./steps.mjs";

const COMPILED = path.join(ROOT, "dist");

/** These libraries have many files or much that we never call, and none looks for files beside its own. */
const BUNDLED_LIBRARIES = [
  "atomically",
  "birpc",
  "commander",
  "crc",
  "csv-parse",
  "csv-stringify",
  "env-paths",
  "es-toolkit",
  "fastify-type-provider-zod",
  "iconv-lite",
  "jschardet",
  "jsonc-parser",
  "limiter",
  "ml-matrix",
  "safe-stable-stringify",
  "zod",
];

const { dependencies } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
const INSTALLED_LIBRARIES = Object.keys(dependencies).filter((name) => !BUNDLED_LIBRARIES.includes(name));

/** A thread or a process is started from `new URL("./file.js", import.meta.url)`, so each such file is an entry too. */
const threads = {
  name: "threads",
  transform(code, id) {
    if (!id.startsWith(COMPILED.replaceAll(path.sep, "/"))) return null;
    return code.replace(/new URL\("(\.[^"]+\.js)", import\.meta\.url\)/g, (_, relative) => {
      const entry = path.resolve(path.dirname(id), relative);
      if (entry.endsWith(path.join("cli", "main.js"))) return 'new URL("./main.js", import.meta.url)';
      const fileName = path.relative(COMPILED, entry).replaceAll(path.sep, "-");
      this.emitFile({ type: "chunk", id: entry, fileName, preserveSignature: "allow-extension" });
      return `new URL("./${fileName}", import.meta.url)`;
    });
  },
};

/** These files of the libraries cost time at every start, and Buzzref has no use for them. Each has its replacement. */
const UNUSED_FILES = {
  // This guesses the language of every text, where only the encoding is wanted.
  "/jschardet/build/pipeline/language.js": "export const fillLanguages = (_, found) => found;",
  // These are the tables of the Chinese, Japanese and Korean code pages, which are never detected.
  "/iconv-lite/encodings/dbcs-data.js": "module.exports = {};",
};

const withoutUnused = {
  name: "without-unused",
  load: (id) => Object.entries(UNUSED_FILES).find(([file]) => id.endsWith(file))?.[1],
};

const bundle = (entry, outDir, external) =>
  build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    plugins: [threads, withoutUnused],
    ssr: { noExternal: true, external: INSTALLED_LIBRARIES, resolve: { mainFields: ["module", "main"] } },
    build: {
      ssr: path.join(COMPILED, entry),
      outDir,
      license: { fileName: "licenses.md" },
      target: "node20",
      rolldownOptions: {
        external: [/^#/, ...external],
        makeAbsoluteExternalsRelative: false,
        output: {
          // Names are kept for error reports, but comments and spaces would only have to be read at every start.
          comments: false,
          minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
          chunkFileNames: "[name]-[hash].js",
          paths: { "../review/analyze-files.js": "../bundled-analyze/analyze-files.js" },
        },
      },
    },
  });

// Code that commands share is split into small files, so `analyze`, whose start matters most, has a bundle of its own.
// Both folders are as deep as `controller/platform`, which finds the pages by a relative path.
await bundle("controller/cli/main.js", path.dirname(MAIN), [/analyze-files\.js$/]);
await bundle("controller/review/analyze-files.js", path.join(COMPILED, "controller/bundled-analyze"), []);

// A clip's captions need a TrueType file, and a computer may have no fonts of its own.
const font = import.meta.resolve("@expo-google-fonts/roboto-condensed/700Bold/RobotoCondensed_700Bold.ttf");
copyFileSync(new URL(font), path.join(COMPILED, "clip-font.ttf"));
