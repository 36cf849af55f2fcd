import "../styles/base.css";
import "../styles/frame.css";
import "../styles/controls.css";
import "../styles/review.css";
import "../styles/game.css";
import "./desk.css";
import "./parts/bracket.css";
