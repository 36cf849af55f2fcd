import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { TableLink } from "./link/table-link.js";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/field.css";
import "./styles/controls.css";
import "./styles/review.css";
import "./styles/game.css";
import "./styles/setup.css";
import "./styles/checklist.css";
import "./simulated/simulated.css";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no root element.");

createRoot(root).render(
  <StrictMode>
    <App link={new TableLink()} />
  </StrictMode>,
);
