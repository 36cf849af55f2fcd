import { mount } from "../../../shared/mount.js";
import { stayAwake } from "../../../shared/stay-awake.js";
import { TableClient } from "../../client/table-client.js";
import { LeaderboardPage } from "./leaderboard-page.js";
import "./page.css";

stayAwake();
mount(<LeaderboardPage client={new TableClient({ onlyWatches: true, drawsField: false })} />);
