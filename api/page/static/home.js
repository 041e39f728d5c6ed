// The first screen: my games, public lobbies, and the ways to start a game.

import { get, listGames } from "./api.js";
import { botSelect } from "./bots.js";
import { button, field, form, panel, submit } from "./controls.js";
import { h, patch } from "./dom.js";
import { gameLink, gameList, isOver, needsMe } from "./game-list.js";
import { invitationButtons, invitationText, isInvitation } from "./invitations.js";
import { newGameForm, startGame } from "./new-game.js";
import { bounceWarning } from "./notices.js";
import { session } from "./session.js";
import { signInOffer } from "./sign-in.js";
import { t } from "./texts.js";
import { rest } from "./time.js";

const REFRESH_SECONDS = 10;
const LOBBIES_AT_A_TIME = 20;
const INVITATIONS_SHOWN = 10;

export async function showHome(main) {
  const lists = h("div", { class: "stack" });
  const staleness = h("p", { class: "warning", role: "status", hidden: true }, t("home.stale"));
  let lobbiesShown = LOBBIES_AT_A_TIME;
  function showMore() {
    lobbiesShown += LOBBIES_AT_A_TIME;
    return refresh();
  }
  async function refresh() {
    const [mine, invited, lobbies] = await Promise.all([
      session.me ? listGames("/v1/me/games?invited=false&limit=1000") : [],
      session.me ? listGames(`/v1/me/games?invited=true&limit=${INVITATIONS_SHOWN}`, INVITATIONS_SHOWN) : [],
      loadLobbies(lobbiesShown),
    ]);
    const waiting = mine.filter(needsMe).length;
    document.title = `${waiting ? `(${waiting}) ` : ""}Underground`;
    patch(
      lists,
      session.me && myGames(mine),
      invitations(invited.filter(isInvitation), refresh),
      publicLobbies(lobbies, lobbiesShown, showMore),
    );
    return mine.length + invited.length;
  }
  async function keepFresh() {
    for (;;) {
      await rest(REFRESH_SECONDS);
      if (document.hidden) continue;
      staleness.hidden = await refresh().then(
        () => true,
        () => false,
      );
    }
  }
  const [games, bounces] = await Promise.all([refresh(), session.me && bounceWarning()]);
  main.replaceChildren(
    h(
      "div",
      { class: "home" },
      welcome(games > 0),
      h("div", { class: "stack" }, staleness, bounces, lists, leagues()),
      panel("new-game", t("new.title"), newGameForm()),
    ),
  );
  keepFresh();
}

const isOthers = (game) => game.you === null && !game.invited_by;

/** Until there is one more to join than is `shown`, or the list ends. */
async function loadLobbies(shown) {
  const games = [];
  let cursor = "";
  while (cursor !== null && games.filter(isOthers).length <= shown) {
    const page = await get(`/v1/games?status=lobby&limit=${shown + LOBBIES_AT_A_TIME}&cursor=${cursor}`);
    games.push(...page.games);
    cursor = page.next;
  }
  return games;
}

function welcome(isRegular) {
  // The screen has one name field, in the new game's form.
  const newcomer = () => Object.fromEntries(new FormData(document.querySelector(".new-game form")));
  const playBots = ({ bot }) => startGame({ seats: 3, bots: [bot, bot] }, newcomer());
  return h(
    "section",
    { class: isRegular ? "hero brief" : "hero" },
    h("h1", {}, t("home.title")),
    h("p", {}, t("home.pitch")),
    form(playBots, field(t("home.opponents"), botSelect()), submit(t("home.bots"))),
    !session.me && signInOffer(),
  );
}

const leagues = () =>
  h("a", { class: "panel leagues-link", href: "/leagues" }, t("home.leagues"), h("small", {}, t("home.leagues_hint")));

function myGames(games) {
  const due = (game) => game.deadline ?? "never"; // sorts after every date
  const hasLeft = (game) => Boolean(game.seats[game.you]?.resigned);
  const open = games.filter((game) => !isOver(game));
  open.sort(
    (one, other) =>
      needsMe(other) - needsMe(one) || hasLeft(one) - hasLeft(other) || due(one).localeCompare(due(other)),
  );
  const over = games.filter(isOver);
  return panel(
    "mine",
    t("home.mine"),
    gameList(open, t("home.no_games")),
    over.length > 0 && h("details", {}, h("summary", {}, t("home.over", { count: over.length })), gameList(over)),
  );
}

function invitations(games, refresh) {
  function invitation(game) {
    const accepted = () => location.assign(`/games/${game.id}`);
    return h(
      "li",
      { class: "stack", "data-key": game.id },
      h("p", {}, invitationText(game)),
      gameLink(game),
      invitationButtons(game, { accepted, refused: refresh }),
    );
  }
  return (
    games.length > 0 && panel("invitations", t("home.invitations"), h("ul", { class: "games" }, games.map(invitation)))
  );
}

function publicLobbies(games, shown, showMore) {
  const others = games.filter(isOthers);
  return panel(
    "lobbies",
    t("home.lobbies"),
    gameList(others.slice(0, shown), t(games.length ? "home.only_my_lobbies" : "home.no_lobbies")),
    others.length > shown && button(t("home.more_lobbies"), showMore),
  );
}
