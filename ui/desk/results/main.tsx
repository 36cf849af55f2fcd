import { mount } from "../../frame/mount.js";
import { DeskLink } from "../link/desk-link.js";
import { DeskPage } from "../parts/desk-page.js";
import { Results } from "./results.js";
import "../styles.js";
import "./print.css";

mount(<DeskPage link={new DeskLink()} className="results" Body={Results} />);
