// The first screen: my games, public lobbies, and the ways to start a game.

import { get, listGames } from "./api.js";
import { botSelect } from "./bots.js";
import { button, field, form, panel, submit } from "./controls.js";
import { h, patch } from "./dom.js";
import { byUrgency, gameLink, gameList, isOver, needsMe } from "./game-list.js";
import { invitationButtons, invitationText, isInvitation } from "./invitations.js";
import { newGameForm, startGame } from "./new-game.js";
import { noticeWarning } from "./notices.js";
import { removalsPanel } from "./removals.js";
import { caveField, nameInput, session } from "./session.js";
import { signInOffer } from "./sign-in.js";
import { t } from "./texts.js";
import { rest } from "./time.js";

const REFRESH_SECONDS = 10;
const LOBBIES_AT_A_TIME = 20;
const INVITATIONS_AT_A_TIME = 10;

export async function showHome(main) {
  const [own, others, warning] = ["stack", "stack", "untold"].map((name) => h("div", { class: name }));
  const staleness = h("p", { class: "warning", role: "status", hidden: true }, t("home.stale"));
  let [lobbiesShown, invitationsShown] = [LOBBIES_AT_A_TIME, INVITATIONS_AT_A_TIME];
  function moreLobbies() {
    lobbiesShown += LOBBIES_AT_A_TIME;
    return refresh();
  }
  function moreInvitations() {
    invitationsShown += INVITATIONS_AT_A_TIME;
    return refresh();
  }
  async function refresh() {
    const [mine, invited, lobbies] = await Promise.all([
      session.me ? listGames("/v1/me/games?invited=false&limit=1000") : [],
      session.me ? loadEnough("/v1/me/games?invited=true", invitationsShown, isInvitation) : [],
      loadEnough("/v1/games?status=lobby", lobbiesShown, isOthers),
    ]);
    const waiting = mine.filter(needsMe).length;
    const open = invited.filter(isInvitation);
    document.title = `${waiting ? `(${waiting}) ` : ""}Underground`;
    patch(
      own,
      session.me && (mine.length > 0 || !open.length) && myGames(mine),
      invitations(open, invitationsShown, moreInvitations, refresh),
    );
    patch(others, publicLobbies(lobbies, lobbiesShown, moreLobbies), leagues());
    return [...mine, ...open];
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
  const games = await refresh();
  const isRegular = games.length > 0;
  const newGame = panel("new-game", t("new.title"), newGameForm());
  main.replaceChildren(
    h(
      "div",
      { class: "home", oninput: shareName },
      isRegular ? h("h1", { class: "unseen" }, "Underground") : welcome(),
      h("div", { class: "stack" }, staleness, session.me && removalsPanel(), own, warning, others),
      h("div", { class: "stack" }, isRegular && h("div", { class: "hero brief" }, botsForm()), newGame),
    ),
  );
  const warn = async () => patch(warning, await noticeWarning(games, warn));
  if (session.me) warn().catch(() => {}); // not awaited, so that the lists open with no connection
  keepFresh();
}

const isOthers = (game) => game.you === null && !game.invited_by;

/** Until one more game `counts` than is `shown`, or the list ends. */
async function loadEnough(path, shown, counts) {
  const games = [];
  let cursor = "";
  while (cursor !== null && games.filter(counts).length <= shown) {
    const page = await get(`${path}&limit=${shown + LOBBIES_AT_A_TIME}&cursor=${cursor}`);
    games.push(...page.games);
    cursor = page.next;
  }
  return games;
}

/** Both ways to start a game ask a newcomer's name, which need be typed only once. */
function shareName({ target }) {
  if (target.name !== "name") return;
  for (const other of document.querySelectorAll(".home [name=name]")) if (other !== target) other.value = target.value;
}

function botsForm() {
  const newcomer = () => Object.fromEntries(new FormData(document.querySelector(".new-game form")));
  const playBots = ({ bot }) => startGame({ seats: 3, bots: [bot, bot] }, newcomer());
  const name = !session.me && field(t("home.name"), nameInput());
  return form(playBots, name, field(t("home.opponents"), botSelect()), submit(t("home.bots")));
}

const welcome = () =>
  h(
    "section",
    { class: "hero" },
    h("h1", {}, t("home.title")),
    h("p", {}, t("home.pitch")),
    botsForm(),
    !session.me && signInOffer(),
  );

const leagues = () =>
  h("a", { class: "panel leagues-link", href: "/leagues" }, t("home.leagues"), h("small", {}, t("home.leagues_hint")));

function myGames(games) {
  const hasLeft = (game) => Boolean(game.seats[game.you]?.resigned);
  const open = games.filter((game) => !isOver(game));
  open.sort((one, other) => needsMe(other) - needsMe(one) || hasLeft(one) - hasLeft(other) || byUrgency(one, other));
  const over = games.filter(isOver);
  return panel(
    "mine",
    t("home.mine"),
    gameList(open, t("home.no_games")),
    over.length > 0 && h("details", {}, h("summary", {}, t("home.over", { count: over.length })), gameList(over)),
    over.length > 0 && h("a", { href: `/players/${session.me.id}` }, t("home.record")),
  );
}

function invitations(games, shown, showMore, refresh) {
  function invitation(game) {
    const accepted = () => location.assign(`/games/${game.id}`);
    const fields = () => ({ last_cave_visit: document.querySelector(`[data-key="${game.id}"] input`)?.value });
    return h(
      "li",
      { class: "stack", "data-key": game.id },
      h("p", {}, invitationText(game)),
      gameLink(game),
      game.status === "lobby" && !game.league && caveField(),
      invitationButtons(game, { accepted, refused: refresh, fields }),
    );
  }
  return (
    games.length > 0 &&
    panel(
      "invitations",
      t("home.invitations"),
      h("ul", { class: "games" }, games.slice(0, shown).map(invitation)),
      games.length > shown && button(t("home.more_invitations"), showMore),
    )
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
