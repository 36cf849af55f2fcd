import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ReplayPage } from "./replay-page.js";
import "../styles/base.css";
import "../styles/review.css";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no root element.");

const asked = new URLSearchParams(location.search);

createRoot(root).render(
  <StrictMode>
    <ReplayPage game={asked.get("game") ?? ""} run={asked.get("run") ?? ""} />
  </StrictMode>,
);
