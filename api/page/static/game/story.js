// The game in words: all of it for a replay, and the news for a player.

import { button, checkbox, panel } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";
import { seatIcon } from "./picture.js";

/** The story's chapters, each with its `steps`: the lines of one command, which are one moment of a replay. */
export function chaptersOf(story) {
  return story.chapters.map((chapter) => {
    const versions = [...new Set(chapter.lines.map((line) => line.version))];
    const steps = versions.map((version) => {
      const lines = chapter.lines.filter((line) => line.version === version);
      return {
        version,
        seq: lines[0].seq,
        texts: lines.map((line) => line.text),
        routine: lines.every((line) => line.routine),
        round: chapter.round,
      };
    });
    return { ...chapter, steps };
  });
}

/** The step that led to this version. One that ends a turn also opens the next, with less to say there. */
export function stepAt(chapters, version) {
  const steps = chapters.flatMap((chapter) => chapter.steps);
  const latest = steps.findLast((step) => step.version <= version);
  return steps.find((step) => step.version === latest.version);
}

function chapterList(chapters, current) {
  function moment(step) {
    const link = { href: `#at=${step.version}`, "aria-current": step === current ? "step" : null };
    const lines = step.texts.map((text) => h("span", {}, text));
    return h("li", { "data-key": step.version }, h("a", link, lines));
  }
  return chapters.map((chapter) =>
    h(
      "div",
      { "data-key": `${chapter.start} ${chapter.round}` },
      h("h3", {}, chapter.seat !== null && seatIcon(chapter.seat), chapter.title),
      h("ol", {}, chapter.steps.map(moment)),
    ),
  );
}

/** For a player, the turns since their last; for anyone else, the latest round of turns. */
export function newsOf(game, chapters, seen) {
  const isPlayer = game.you !== null && !game.seats[game.you].resigned;
  const isNews = (step) => !step.routine && step.round !== null && (!isPlayer || step.seq > seen);
  const turns = chapters
    .map((turn) => ({ ...turn, steps: turn.steps.filter(isNews) }))
    .filter(({ steps }) => steps.length);
  return {
    title: t(isPlayer && seen ? "news.since" : "news.lately"),
    turns: isPlayer ? turns : turns.slice(-game.seats.length),
  };
}

export function newsPanel({ title, turns }, version, losses, catchUp) {
  return panel(
    "news",
    title,
    losses && h("p", { class: "losses" }, losses),
    turns.length ? h("div", { class: "chapters" }, chapterList(turns)) : h("p", { class: "dim" }, t("news.none")),
    h(
      "div",
      { class: "buttons" },
      turns.length > 0 && button(t("news.play"), catchUp),
      h("a", { class: "button", href: `#at=${turns[0]?.start ?? version}` }, t("replay")),
    ),
  );
}

export function storyPanel(chapters, current, feed) {
  const onchange = ({ target }) => feed.showAudit(target.checked);
  return panel(
    "story",
    t("story.title"),
    h("div", { class: "chapters" }, chapterList(chapters, current)),
    checkbox(t("story.audit"), { checked: Boolean(feed.now.audit), onchange }),
  );
}

/** Whoever follows a game as it goes wants its latest line. */
export function revealLatestNews() {
  const pane = document.querySelector(".news .chapters");
  pane?.scrollTo({ top: pane.scrollHeight });
}

/** Scrolls the story, and never the page. */
export function revealCurrentStep() {
  const step = document.querySelector(".story [aria-current]");
  const pane = step?.closest(".chapters");
  pane?.scrollTo({ top: step.offsetTop - (pane.clientHeight - step.offsetHeight) / 2 });
}
