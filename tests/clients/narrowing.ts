// Compiled, never run. Each @ts-expect-error fails the build if the types are too loose to catch the line below it.
import createClient from "openapi-fetch";
import type { components, paths, webhooks } from "./api.js";

type Action = components["schemas"]["Action"];
type GameEvent = components["schemas"]["Event"];
type Notice = webhooks["notice"]["post"]["requestBody"]["content"]["application/json"];

export function regionsOf(action: Action): number[] {
  switch (action.type) {
    case "pick":
      // @ts-expect-error: a pick has no region
      action.region;
      return action.volcano ? [action.volcano] : [];
    case "abandon":
    case "conquer":
    case "use":
      return [action.region];
    case "redeploy":
    case "regroup":
      return Object.keys(action.tokens ?? {}).map(Number);
    case "decline":
    case "end_turn":
    case "undo":
    case "resign":
      return [];
    default:
      return action satisfies never;
  }
}

export function tell(event: GameEvent): string {
  switch (event.type) {
    case "region_conquered":
      // @ts-expect-error: only game_ended has a secret
      event.data.secret;
      return `${event.data.race.toUpperCase()} paid ${event.data.cost.toFixed()}`;
    case "action_taken":
      return regionsOf(event.data.action).join();
    case "turn_scored":
      return event.data.lines.reduce((sum, line) => sum + line.coins, 0).toFixed();
    // @ts-expect-error: there is no such event
    case "dragon_woke":
    default:
      return event.hash;
  }
}

export const helped: Action = { type: "conquer", region: 2, with: ["bag:sword"] };
// @ts-expect-error: there is no such card
export const misspelt: Action = { type: "conquer", region: 2, with: ["swrod"] };

export const gameToPlay = (notice: Notice): string | null => (notice.type === "your_turn" ? notice.data.game : null);

export async function play(baseUrl: string, game_id: string): Promise<string[]> {
  const client = createClient<paths, `application/${string}json`>({ baseUrl });
  const params = { path: { game_id } };
  const route = "/v1/games/{game_id}/actions";
  // @ts-expect-error: a conquest needs a region
  await client.POST(route, { params, body: { type: "conquer" } });
  const { data, error } = await client.POST(route, { params, body: { actions: [{ type: "pick", slot: 0 }] } });
  if (error) return error.code === "not_your_turn" ? [] : [error.detail];
  return (data.events ?? []).map(tell);
}
