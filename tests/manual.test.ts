import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const README = new URL("../README.md", import.meta.url);
const DOCS = new URL("../docs/", import.meta.url);
const names = readdirSync(DOCS).filter((name) => name.endsWith(".md"));

const anchorsIn = (page: URL) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );

it("lists every page of the manual in the README", () => {
  expect(names.filter((name) => !readFileSync(README, "utf8").includes(`](docs/${name})`))).toEqual([]);
});

it("has no link to a missing page or heading", () => {
  const links = [README, ...names.map((name) => new URL(name, DOCS))].flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)\s]+)\)/g)].map(([, link]) => new URL(link, page)),
  );
  const broken = links.filter((link) => !existsSync(link) || (link.hash && !anchorsIn(link).includes(link.hash)));
  expect(links.length).toBeGreaterThan(names.length);
  expect(broken.map(String)).toEqual([]);
});
