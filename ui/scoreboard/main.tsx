import { TableLink } from "../link/table-link.js";
import { mount } from "../frame/mount.js";
import { ScoreboardPage } from "./scoreboard-page.js";
import { stayAwake } from "./stay-awake.js";
import "../styles/base.css";
import "../styles/field.css";
import "../watching/watching.css";
import "./scoreboard.css";

stayAwake();
mount(<ScoreboardPage link={new TableLink({ onlyWatches: true })} />);
