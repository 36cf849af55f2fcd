import { zipSync } from "fflate";
import { expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { blankTournament } from "../../../../competition/tournament/tournament.js";
import { readEntries } from "../../../../controller/desk/entry-list.js";
import { readResults } from "../../../../controller/desk/results/result-list.js";

type Cell = string | number | boolean | null | { value: Date; format: string };

const workbook = (sheets: Record<string, Cell[][]>) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const HEADER = ["Home", "Away", "Home score", "Away score"];
const SPRING = [["Spring"], [], HEADER, ["Иван", "Owls", 14, 7], [], ["Owls", 49, null, null]];

it("reads results from the one sheet that holds them, as it reads their CSV", async () => {
  const csv = SPRING.map((row) => row.join()).join("\n");
  const list = await readResults(await workbook({ Notes: [["Bring a relay"]], Spring: SPRING }));
  expect(list).toEqual(await readResults(Buffer.from(csv)));
  expect(list).toMatchObject({ teams: ["Иван", "Owls", "49"], unplayed: [6] });
});

it("reads an entry list, with its ticks", async () => {
  const bytes = await workbook({
    Entries: [
      ["Coach", "Prelims"],
      ["Paweł", true],
      ["Zoë", false],
    ],
  });
  expect(await readEntries(bytes, blankTournament())).toEqual([
    { name: "Paweł", team: "", prelims: true },
    { name: "Zoë", team: "", prelims: false },
  ]);
});

it("asks which sheet is meant if two hold results", async () => {
  const bytes = await workbook({ Spring: SPRING, Fall: [HEADER, ["A", "B", 0, 3]] });
  await expect(readResults(bytes)).rejects.toThrow(
    'The sheets "Spring", "Fall" each hold a list. Choose one with --sheet.',
  );
  await expect(readResults(bytes, { sheet: "Winter" })).rejects.toThrow('no such sheet. It has "Spring", "Fall"');
  expect((await readResults(bytes, { sheet: "fall" })).teams).toEqual(["A", "B"]);
});

it("names the row of a score that became a date", async () => {
  const date = { value: new Date("2026-07-14T00:00Z"), format: "d-mmm" };
  const bytes = await workbook({ Games: [["Home", "Away", "Result"], [], ["A", "B", date]] });
  await expect(readResults(bytes)).rejects.toThrow('Line 3: the score "2026-07-14" has been turned into a date');
});

it("refuses a workbook that is cut short, and another program's", async () => {
  const cut = (await workbook({ Spring: SPRING })).subarray(0, 900);
  const others = [Buffer.from(zipSync({ "content.xml": Buffer.from("<a/>") })), Buffer.from("d0cf11e0a1b11ae1", "hex")];
  for (const bytes of [cut, ...others]) await expect(readResults(bytes)).rejects.toThrow("Save it as .xlsx or as CSV");
});
