// Asking to play a turn again, and answering.

import { command } from "../api.js";
import { button, confirmed, panel, tell } from "../controls.js";
import { h } from "../dom.js";
import { hasMovedOn } from "../game/history.js";
import { isHost } from "../game/hosting.js";
import { seatName } from "../people.js";
import { listed, t } from "../texts.js";
import { isPlaying } from "./members.js";

/** With the `version` that was in sight, so that nobody answers a question that they have not seen. */
async function giveWord(feed, type, version) {
  try {
    await command(`${feed.path}/takeback`, { type, version });
  } catch (problem) {
    tell(problem.code === "game_moved" ? t("takeback.stale") : problem.message);
  }
  await feed.reach();
}

export function askButton(feed) {
  const { game } = feed.now;
  async function ask() {
    const why = `${t("takeback.why")} ${t("takeback.left", { count: game.takebacks_left })}`;
    if (!(await confirmed(t("takeback.confirm"), why, t("takeback.ask")))) return;
    const { version } = hasMovedOn(feed.events, game.version, game.you) ? game : feed.now.game;
    await giveWord(feed, "ask", version);
  }
  return isPlaying(game) && game.may_ask_takeback && button(t("takeback.ask"), ask);
}

export function questionPanel(feed) {
  const { game } = feed.now;
  const question = game.takeback;
  if (!question) return null;
  const isMine = question.seat === game.you;
  const mayAnswer = question.waiting_for.includes(game.you) || (isHost(game) && game.you === null);
  const word = (label, type, attributes) => button(label, () => giveWord(feed, type, game.version), attributes);
  const holes = { name: seatName(game, question.seat), round: question.round };
  const names = listed(question.waiting_for.map((seat) => seatName(game, seat)));
  return panel(
    "takeback",
    t("takeback.title"),
    h("p", { role: "status" }, t(isMine ? "takeback.mine" : "takeback.theirs", holes)),
    h("small", {}, t("takeback.waiting", { names })),
    isMine && word(t("takeback.withdraw"), "refuse"),
    mayAnswer &&
      h(
        "div",
        { class: "pairs" },
        word(t("takeback.agree"), "agree", { class: "primary" }),
        word(t("takeback.refuse"), "refuse"),
      ),
  );
}
