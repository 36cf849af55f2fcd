#!/usr/bin/env node
import { Command } from "commander";

const program = new Command("buzzref").description("The referee's rig for tournament electric football.");

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error && !process.env.BUZZREF_DEBUG ? error.message : error);
  process.exitCode = 1;
}
