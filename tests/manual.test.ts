import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const README = new URL("../README.md", import.meta.url);
const DOCS = new URL("../docs/", import.meta.url);
const pagesIn = (folder: string) => readdirSync(new URL(folder, DOCS)).filter((name) => name.endsWith(".md"));
const names = pagesIn(".");
const referenceNames = pagesIn("reference");
const textOf = (name: string) => readFileSync(new URL(name, DOCS), "utf8");

const pages = [...names, ...referenceNames.map((name) => `reference/${name}`)];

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

it("lists every page of the reference in its index", () => {
  expect(referenceNames.filter((name) => !textOf("reference/README.md").includes(`](${name})`))).toEqual(["README.md"]);
});

it("keeps the manual within 15,000 words", () => {
  expect(names.map(textOf).join(" ").split(/\s+/).length).toBeLessThanOrEqual(15_000);
});

it("has no link to a missing page or heading", () => {
  const links = [README, ...pages.map((name) => new URL(name, DOCS))].flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)\s]+)\)/g)].map(([, link]) => new URL(link, page)),
  );
  const broken = links.filter((link) => !existsSync(link) || (link.hash && !anchorsIn(link).includes(link.hash)));
  expect(links.length).toBeGreaterThan(names.length);
  expect(broken.map(String)).toEqual([]);
});

it("names no missing file or folder of the project", () => {
  const inCode =
    /`((?:calibration|competition|controller|examples|rules|scripts|simulator|tests|ui|vision)\/[\w./-]*)`/g;
  const paths = pages.flatMap((name) => [...textOf(name).matchAll(inCode)].map(([, path]) => path));
  expect(paths.length).toBeGreaterThan(names.length);
  expect(paths.filter((path) => !existsSync(new URL(path, README)))).toEqual([]);
});
