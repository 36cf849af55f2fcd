/** `npm run firmware`: compiles the Arduino's image, into the committed file or the one named. */
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { C_FLAGS, cSources, FIRMWARE } from "./firmware-sources.mjs";
import { run, scratchFolder } from "./steps.mjs";

const AVR_FLAGS = ["-mmcu=atmega328p", "-DF_CPU=16000000UL", "-Os", "-flto", "-fshort-enums"];

const image = path.resolve(process.argv[2] ?? path.join(FIRMWARE, "buzzref.hex"));
const scratch = scratchFolder();
const [elf, hex] = ["buzzref.elf", "buzzref.hex"].map((name) => path.join(scratch, name));

run("avr-gcc", [...C_FLAGS, ...AVR_FLAGS, ...cSources("core"), ...cSources("avr"), "-o", elf]);
run("avr-objcopy", ["-O", "ihex", "-j", ".text", "-j", ".data", elf, hex]);
// objcopy ends its lines with CRLF, and git keeps LF.
writeFileSync(image, readFileSync(hex, "ascii").replaceAll("\r\n", "\n"));
run("avr-size", ["--format=avr", "--mcu=atmega328p", elf]);
