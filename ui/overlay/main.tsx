import { TableLink } from "../link/table-link.js";
import { mount } from "../frame/mount.js";
import { OverlayPage } from "./overlay-page.js";
import "../styles/base.css";
import "../watching/watching.css";
import "./overlay.css";

mount(<OverlayPage link={new TableLink({ onlyWatches: true, drawsField: false })} />);
