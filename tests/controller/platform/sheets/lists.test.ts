import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { blankTournament } from "../../../../competition/tournament/tournament.js";
import { TestEvent } from "../../../competition/event.js";
import { readEntries } from "../../../../controller/desk/entry-list.js";
import { readResults } from "../../../../controller/desk/results/result-list.js";
import { writeSheet } from "../../../../controller/platform/sheets/write-sheet.js";

const utf8 = (text: string) => Buffer.from(text);

const SPELLINGS: Record<string, (text: string) => Buffer> = {
  semicolons: (text) => utf8(text.replaceAll(",", ";")),
  tabs: (text) => utf8(text.replaceAll(",", "\t")),
  "spaces after commas": (text) => utf8(text.replaceAll(",", " , ")),
  "quotes around everything": (text) => utf8(text.replace(/[^,\n]+/g, '"$&"')),
  "a byte order mark": (text) => utf8(`\ufeff${text}`),
  "Windows-1252": (text) => iconv.encode(text, "windows-1252"),
  "Excel's UTF-16": (text) => iconv.encode(text.replaceAll(",", "\t").replaceAll("\n", "\r\n"), "utf-16"),
  "big-endian UTF-16": (text) => iconv.encode(text, "utf-16be", { addBOM: true }),
  "UTF-16 with no mark": (text) => iconv.encode(text, "utf-16le"),
  "UTF-32": (text) => iconv.encode(text, "utf-32"),
  "empty rows without end": (text) => utf8(text + ",,\n".repeat(1000)),
  "an old Mac's line ends": (text) => utf8(text.replaceAll("\n", "\r")),
  "decomposed accents": (text) => utf8(text.normalize("NFD")),
  "another header": (text) => utf8(text.replace(/.*/, (header) => ` ${header.toUpperCase().replaceAll("_", " ")}`)),
  "empty rows": (text) => utf8(`\n,,\n${text.replaceAll("\n", "\n\n,,,\n")}`),
  "a title": (text) => utf8(`Spring "Open, 2026; home games\n\n${text}`),
  "Excel's hint": (text) => utf8(`sep=;\n${text.replaceAll(",", ";")}`),
  "other columns": (text) => utf8(text.replace(/.+/g, (line, at) => (at === 0 ? `date,${line},` : `1 May,${line},`))),
  "a header that comes again": (text) => utf8(text.replace(/(.*\n)(.*\n)/, "$1$2$1")),
};

describe("an entry list", () => {
  const CLEAN = "name,team,prelims\nCoach Zoë,Œufs “A”,yes\n=1+1,<script>x</script>,no\nCoach 3,,Y\n";
  const read = (text: string, event = new TestEvent()) => readEntries(utf8(text), event.state);

  it("gives each coach", async () => {
    expect(await read(CLEAN)).toEqual([
      { name: "Coach Zoë", team: "Œufs “A”", prelims: true },
      { name: "=1+1", team: "<script>x</script>", prelims: false },
      { name: "Coach 3", team: "", prelims: true },
    ]);
    expect(await read("Coach\nA\n")).toEqual([{ name: "A", team: "", prelims: true }]);
  });

  it.each(Object.entries(SPELLINGS))("reads the same with %s", async (_, spell) => {
    expect(await readEntries(spell(CLEAN), blankTournament())).toEqual(await read(CLEAN));
  });

  it("reads back what was exported, in which no name is a formula", async () => {
    const names = ["=1+1", "@A1", "-2", 'Two, "quoted"; parts'];
    const sheet = writeSheet(names, { name: (name) => name });
    expect(sheet).not.toMatch(/^"?[=@-]/m);
    expect((await read(sheet)).map(({ name }) => name)).toEqual(names);
  });

  it("reads who plays in the Custom Division, and puts a list's other divisions in the main one", async () => {
    const entries = await read("name,Division\nA,Custom\nB,BOTH\nC,main + custom\nD,East\nE,\n");
    expect(entries.map(({ division }) => division)).toEqual(["custom", "both", "both", undefined, undefined]);
  });

  it("names a banned coach's line", async () => {
    const event = new TestEvent();
    event.do({ type: "ban", name: "Coach B", rule: "conduct.cheat", note: "" });
    await expect(read("name\nA\ncoach  b\n", event)).rejects.toThrow('Line 3: "coach b" is banned since Tournament');
  });

  it("names every wrong row by its line", async () => {
    const list = `Title\n\nname,team,prelims\nA,,yes\n,Bears,no\na,,no\nB,"Two\nlines",maybe\nC,,\nD,x,no,more\nE,,no\n${"F".repeat(61)},,no`;
    const event = new TestEvent();
    event.do({ type: "enter", entries: [{ name: "e", team: "", prelims: true }] });
    await expect(read(list, event)).rejects.toThrow(
      [
        "Line 5: the name is empty.",
        'Line 6: "a" is also on line 4.',
        'Line 7: prelims must be yes or no, not "maybe".',
        "Line 9: prelims must be yes or no, not empty.",
        'Line 10: it has more cells than the header, so quote any text that holds ",".',
        'Line 11: "E" is already entered.',
        "Line 12: ",
      ].join("\n"),
    );
  });

  it.each([
    ["", "The file is empty."],
    ["A\nB\n", "No line is a header"],
    ["name\n", "no coach under the header"],
    ["name,coach\nA,B\n", "Line 1: two columns could be name."],
    ['name\nA\n"B\nC\n', "Line 3: a quotation mark is not closed."],
    ["name\nLast, First\n", "Line 2: it has more cells"],
    ["PK\u0003\u0004", "Save it as .xlsx or as CSV"],
    ["name,taem\nA,B\n", 'Line 1: "taem" looks like a slip for team'],
    ["name,Prelms\nA,no\n", '"Prelms" looks like a slip for prelims'],
    ["name\nA\0\n", "line 2 holds a zero byte"],
  ])("refuses %j", async (text, reason) => {
    await expect(read(text)).rejects.toThrow(reason);
  });

  it.each([
    ["Cyrillic", iconv.encode("name\nИван\n", "windows-1251")],
    ["Polish", iconv.encode("name\nPaweł\n", "windows-1250")],
    ["Mac Roman", iconv.encode("name\nJosé\n", "macintosh")],
    ["two encodings", Buffer.concat([utf8("name\nZoë\n"), iconv.encode("José\n", "windows-1252")])],
  ])("refuses %s rather than garble a name", async (_, bytes) => {
    await expect(readEntries(bytes, blankTournament())).rejects.toThrow(
      /Line \d: .* cannot be read, so save the file as UTF-8/,
    );
  });

  it("takes as many coaches as an event has room for, and no more", async () => {
    const list = ["name", ...Array.from({ length: 2048 }, (_, at) => `Coach ${at}`)].join("\n");
    expect(await read(list)).toHaveLength(2048);
    await expect(read(list, new TestEvent().enter(1))).rejects.toThrow(
      "2048 coaches at most, and this list would make 2049",
    );
  });
});

describe("a list of results", () => {
  const HEADER = "home,away,home_score,away_score";
  const CLEAN = `${HEADER},home_touchdowns,away_touchdowns\nZoë’s,Owls,12,6,2,1\nOwls,=A1,0,0,0,0\n`;
  const read = (text: string) => readResults(utf8(text));

  it("gives each game", async () => {
    expect(await read(CLEAN)).toMatchObject({
      teams: ["Zoë’s", "Owls", "=A1"],
      results: [
        [
          { team: "Zoë’s", score: 12, touchdowns: 2, outcome: "win" },
          { team: "Owls", score: 6, touchdowns: 1, outcome: "loss" },
        ],
        [{ outcome: "tie" }, { outcome: "tie" }],
      ],
    });
  });

  it.each(Object.entries(SPELLINGS))("reads the same with %s", async (_, spell) => {
    expect(await readResults(spell(CLEAN))).toEqual(await read(CLEAN));
  });

  it("takes a team in any case as one, whole numbers with decimals, a forfeit, and a game not yet played", async () => {
    expect(
      await read(
        `${HEADER};forfeit\nOwls;B;7,0;3.00;\n OWLS ;B;21;;home\nB;C;;;`.replace(HEADER, HEADER.replaceAll(",", ";")),
      ),
    ).toMatchObject({
      teams: ["Owls", "B", "C"],
      results: [
        [{ score: 7 }, { score: 3 }],
        [{ team: "Owls", score: 0, outcome: "loss" }, { outcome: "win" }],
      ],
      unplayed: [4],
    });
  });

  it.each([
    ["A,B,7,", "away_score is empty"],
    ["A,B,7", "away_score is empty"],
    ["A,,7,0", "away is empty"],
    ["A,a,7,0", '"A" is on both sides'],
    ["A,B,-7,0", 'home_score must be a whole number from 0 to 9999, not "-7"'],
    ["A,B,7.5,0", "home_score must be a whole number"],
    ["A,B,1.000,0", "home_score must be a whole number"],
    ["A,B,seven,0", "home_score must be a whole number"],
    ["A, Jr,B,7,0", "it has more cells"],
  ])("refuses the row %s", async (row, reason) => {
    await expect(read(`${HEADER}\nX,Y,1,0\n\n${row}\n`)).rejects.toThrow(`Line 4: ${reason}`);
  });

  it("keeps apart teams that differ in punctuation or accents, and points out each once", async () => {
    expect((await read(`${HEADER}\nSt Louis,Zoë,1,0\nSt. Louis,Zoe,1,0\nZOE,st louis,1,0`)).lookalikes).toEqual([
      { line: 3, team: "St. Louis", like: "St Louis" },
      { line: 3, team: "Zoe", like: "Zoë" },
    ]);
  });

  it.each([
    ["forfiet", "forfeit"],
    ["Forfeits", "forfeit"],
    ["home_tochdowns", "home_touchdowns"],
    ["Visitor Touchdawns", "away_touchdowns"],
  ])("does not pass over a column called %s", async (heading, column) => {
    await expect(read(`${HEADER},${heading}\nA,B,7,0,1\n`)).rejects.toThrow(
      `"${heading}" looks like a slip for ${column}`,
    );
  });

  it("passes over a column of the sheet's own that resembles one which is there", async () => {
    expect((await read(`${HEADER},dome\nA,B,7,0,yes\n`)).teams).toEqual(["A", "B"]);
  });

  it.each([
    ["more than 500,000 lines", "A,B,7,0\n".repeat(500_000)],
    ["Line 2: it is longer than 10,000 characters", "A".repeat(10_001)],
    ["is longer than 60 letters", `${"A".repeat(61)},B,7,0`],
  ])("says of a list past a limit: %s", async (reason, rows) => {
    await expect(read(`${HEADER}\n${rows}`)).rejects.toThrow(reason);
  });

  it("does not count empty rows at the end toward the limit", async () => {
    expect((await read(`${HEADER}\nA,B,7,0\n${"\n".repeat(499_990)}${",,,\n".repeat(20)}`)).results).toHaveLength(1);
  });

  it("says which column the header lacks", async () => {
    await expect(read("League\nhome,away,home_score\n")).rejects.toThrow(
      "Line 2: the header has no away_score column.",
    );
  });
});
