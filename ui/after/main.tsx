import { TableLink } from "../link/table-link.js";
import { mount } from "../frame/mount.js";
import { GamePage } from "./game-page.js";
import "../styles/base.css";
import "../watching/watching.css";
import "./after.css";
import "./print.css";

const asked = new URLSearchParams(location.search).get("game");

mount(<GamePage link={new TableLink({ onlyWatches: true, drawsField: false })} asked={asked === "" ? null : asked} />);
