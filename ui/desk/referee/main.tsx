import { mount } from "../../frame/mount.js";
import { DeskLink } from "../link/desk-link.js";
import { DeskPage } from "../parts/desk-page.js";
import { Referee } from "./referee.js";
import "../styles.js";

mount(<DeskPage link={new DeskLink()} className="referee" isFor={(seat) => typeof seat !== "number"} Body={Referee} />);
