// The rules in brief, and the key to the board, over whatever is on the screen.

import { button, inform } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../texts.js";

const TOPICS = ["goal", "pick", "conquer", "rivers", "monsters", "place", "decline"];

export async function showRules(picture, restartGuide) {
  const topic = (name) => h("div", {}, h("h3", {}, t(`rules.title.${name}`)), h("p", {}, t(`rules.text.${name}`)));
  const keys = picture.keys().map(({ mark, meaning }) => h("li", {}, mark, meaning));
  const wantsGuide = await inform(t("rules.heading"), (answer) => [
    TOPICS.map(topic),
    h("div", { class: "key" }, h("h3", {}, t("rules.key")), h("ul", {}, keys), h("p", {}, t("key.marks"))),
    button(t("guide.restart"), () => answer(true)),
  ]);
  if (wantsGuide) restartGuide();
}
