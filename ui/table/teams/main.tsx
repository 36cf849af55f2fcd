import { mount } from "../../shared/mount.js";
import { TeamsClient } from "./teams-client.js";
import { TeamsPage } from "./teams-page.js";
import "./page.css";

mount(<TeamsPage client={new TeamsClient()} />);
