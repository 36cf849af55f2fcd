import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decode } from "../../../controller/sheets/decode.js";

it.each(["Paweł", "Łukasz", "Dąbrowski", "Bożena", "Sławek"])("names the line of %s in a Polish code page", (name) => {
  expect(() => decode(iconv.encode(`name\n${name}\n`, "windows-1250"))).toThrow("line 2 is in another encoding");
});

it.each(["£5 paid", "¿Quién?", "12 mm³", "Sørensen", "Lebœuf"])("reads %s in Windows-1252", (text) => {
  expect(decode(iconv.encode(text, "windows-1252"))).toBe(text);
});
