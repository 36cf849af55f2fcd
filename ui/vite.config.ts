import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));
const pages = readdirSync(root).filter((name) => name.endsWith(".html"));

/** Each page's file holds only its title and its script. The rest is the same for all. */
const shell: Plugin = {
  name: "shell",
  transformIndexHtml: {
    order: "pre",
    handler: (own) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="theme-color" content="#090d14" />
    <link rel="icon" href="/icon.svg" />
    ${own}
  </head>
  <body>
    <div id="root"><p class="loading page-loading" role="status">Loading…</p></div>
    <noscript>Buzzref needs JavaScript to show this page.</noscript>
  </body>
</html>
`,
  },
};

/** Scripts and styles are compressed here, so that no table spends time on it. Browsers take Brotli only over HTTPS. */
const compress: Plugin = {
  name: "compress",
  applyToEnvironment: ({ name }) => name === "client",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each)))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
  },
};

export default defineConfig({
  root,
  publicDir: "shared/public",
  plugins: [shell, react(), compress],
  environments: {
    client: {
      build: {
        // The content policy allows no font inside a style sheet.
        assetsInlineLimit: 0,
        license: { fileName: "licenses/libraries.md" },
        outDir: "../dist/ui",
        emptyOutDir: true,
        rolldownOptions: { input: pages.map((name) => root + name) },
      },
    },
    // This builds `#report`. It bundles all its imports, since an installed Buzzref has no React.
    ssr: {
      define: { "process.env.NODE_ENV": '"production"' },
      resolve: { noExternal: true },
      build: {
        outDir: "../dist/report",
        emptyOutDir: true,
        copyPublicDir: false,
        rolldownOptions: { input: `${root}review/report/render.tsx` },
      },
    },
  },
  builder: {
    // The pages are built last, since `npm start` takes them as the sign of a whole build.
    async buildApp(builder) {
      await builder.build(builder.environments.ssr);
      await builder.build(builder.environments.client);
    },
  },
});
