// What the log says of the game as it stands: undos and take-backs leave events in it that no longer hold.

const GOING_BACK = ["action_undone", "turn_taken_back"];

export function stillStanding(events) {
  const returns = events.filter(({ type }) => GOING_BACK.includes(type));
  return events.filter(({ seq }) => !returns.some((back) => back.data.seq <= seq && seq < back.seq));
}

/** The last event that the player is known to have seen. A turn that the clock ended is still news to them. */
export function lastSeen(events, seat) {
  const isOwnEnding = ({ type, data, ...event }) =>
    type === "action_taken" && event.seat === seat && data.action.type === "end_turn" && data.by === "player";
  return stillStanding(events).findLast(isOwnEnding)?.seq ?? 0;
}

/** The regions that were fought over in these events, by actions that still stand. */
export function regionsIn(events) {
  const fights = stillStanding(events).filter(({ type }) => type.startsWith("region_"));
  return new Set(fights.map(({ data }) => data.region));
}

const isAction = ({ type }) => type === "action_taken";

/**
 * Whether what the player saw at `version` has changed in a way that their move depends on. Clocks, holidays and
 * questions never change it, and nor does anything that others do while the player regroups.
 */
export function hasMovedOn(events, version, you, isRegroup) {
  const matters = (event) =>
    ["turn_taken_back", "game_ended"].includes(event.type) || (isAction(event) && (event.seat === you || !isRegroup));
  return events.slice(version).some(matters);
}

/** What the player has done in their turn so far, as `{action, combo}`. Nothing, if it is not their turn. */
export function actionsThisTurn(events, game) {
  if (game.turn !== game.you || game.phase === "regroup") return [];
  const standing = stillStanding(events);
  const turn = standing.slice(standing.findLastIndex(({ type }) => type === "turn_started") + 1);
  const picked = turn.find(({ type }) => type === "combo_picked")?.data;
  return turn
    .filter((event) => isAction(event) && event.seat === game.you && event.data.action.type !== "undo")
    .map(({ data: { action } }) => ({
      action,
      combo: action.type === "pick" ? [picked.race, picked.power] : undefined,
    }));
}
