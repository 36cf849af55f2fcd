import "./jitless.js";
import "../desk/styles.js";
import { mount } from "../frame/mount.js";
import { LeagueLink } from "./league-link.js";
import { LeaguePage } from "./league-page.js";
import "./league.css";

mount(<LeaguePage link={new LeagueLink()} />);
