import { keyIn } from "../../controller/messages/video-review.js";
import { mount } from "../frame/mount.js";
import { ReviewApp } from "./review-app.js";
import { ReviewLink } from "./review-link.js";
import "../styles/base.css";
import "../styles/frame.css";
import "../styles/controls.css";
import "./video.css";

// Pasting the whole link over a part of it changes only the fragment, which does not load the page again.
window.addEventListener("hashchange", () => location.reload());

mount(
  <>
    <link rel="stylesheet" href="/report.css" precedence="default" />
    <ReviewApp link={new ReviewLink(keyIn(location.hash))} />
  </>,
);
