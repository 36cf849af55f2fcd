import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));
const pages = readdirSync(root).filter((name) => name.endsWith(".html"));

export default defineConfig({
  root,
  plugins: [react()],
  // The content policy allows no font inside a style sheet.
  build: {
    assetsInlineLimit: 0,
    outDir: "../dist/ui",
    emptyOutDir: true,
    rolldownOptions: { input: pages.map((name) => root + name) },
  },
});
