import { defineExercise } from "@/lib/exercise";
import { callTool, say, scriptedModel } from "@/lib/world/model";
import { type McpWorld, mcpWorld } from "../catalogue";
import { ask_user, bookingsTable, mcp_send, types } from "../tools";

const model = scriptedModel<McpWorld>({
  thinking: true,
  description: {
    en: "It can track a parcel, or redirect one when asked “Redirect NP-… to …”.",
    ru: "Умеет отследить посылку и переадресовать её по просьбе «Redirect NP-… to …».",
  },
  reply({ firstText, tools, lastCalls: [last] }) {
    if (last)
      return say(last.isError ? `Sorry, that did not work. ${last.result}` : `Good news! ${last.result}`);
    const tracking_id = /NP-\d+/.exec(firstText)?.[0];
    if (!tracking_id) return say("What is the parcel's tracking ID?");
    const address = /redirect.* to (.+?)[.?]?$/i.exec(firstText)?.[1];
    const name = address ? "redirect_parcel" : "track_parcel";
    if (!tools.includes(name)) return say("Sorry, NorthPost gives me no way to do that.");
    return callTool(name, address ? { tracking_id, address } : { tracking_id });
  },
});

export default defineExercise<McpWorld>({
  title: { en: "NorthPost over MCP", ru: "NorthPost через MCP" },
  tools: { model, mcp_send, ask_user },
  types,
  scenarios: [
    { id: "agrees", title: { en: "The user agrees", ru: "Пользователь согласен" }, world: () => mcpWorld() },
    {
      id: "declines",
      title: { en: "The user declines", ru: "Пользователь отказывается" },
      world: () => mcpWorld({ userAgrees: false }),
    },
  ],
  starterTitle: { en: "From server to model", ru: "От сервера к модели" },
  presets: [{ id: "question", title: { en: "The server asks", ru: "Сервер спрашивает" } }],
  tables: [bookingsTable],
});
