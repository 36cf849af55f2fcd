#!/usr/bin/env node
import { Command } from "commander";
import { addMotorCommands } from "./motor.js";

const program = new Command("buzzref").description("The referee's rig for tournament electric football.");
addMotorCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error && !process.env.BUZZREF_DEBUG ? error.message : error);
  process.exitCode = 1;
}
