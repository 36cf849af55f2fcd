import { expect, it, vi } from "vitest";
import { firstDrawn } from "./hooks.js";

vi.stubGlobal("addEventListener", () => undefined);
const { useDraft } = await import("../../ui/league/parts/use-draft.js");

const draftOf = (key: string, name: string) => firstDrawn(() => useDraft(key, { name }));

it("goes back to what is saved when it is dropped", () => {
  draftOf("dropped", "Ant").set({ name: "Bee" });
  draftOf("dropped", "Ant").drop();
  expect(draftOf("dropped", "Ant")).toMatchObject({ value: { name: "Ant" }, isChanged: false });
});

it("keeps an edit that was made while an earlier one was being saved", () => {
  draftOf("edited", "Ant").set({ name: "Bee" });
  const sent = draftOf("edited", "Ant");
  draftOf("edited", "Ant").set({ name: "Beetle" });
  sent.drop();
  expect(draftOf("edited", "Bee")).toMatchObject({ value: { name: "Beetle" }, isChanged: true });
});
