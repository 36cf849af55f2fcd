import { stayAwake } from "../../scoreboard/stay-awake.js";
import { mount } from "../../frame/mount.js";
import { DeskLink } from "../link/desk-link.js";
import { DeskPage } from "../parts/desk-page.js";
import { Hall } from "./hall.js";
import "../styles.js";
import "./hall.css";

stayAwake();
mount(<DeskPage link={new DeskLink()} className="hall" Body={Hall} />);
