import { isObject } from "@/lib/exercise";
import { type Conversation, callTool, type Draft, say, scriptedModel } from "@/lib/world/model";
import type { ClaimsWorld } from "./claims-agent";
import { skillOf } from "./skills";

/** It reads a file only if the request has told it of that file, and knows only what it has read. */
function draft({ request, firstText, text, tools, calls }: Conversation): Draft {
  const skill = skillOf(firstText);
  const unable = say("I have no procedure for this ticket.");
  if (!skill) return unable;
  const { properties } = request.tools?.find(({ name }) => name === "read_file")?.input_schema ?? {
    properties: {},
  };
  const takesPath = isObject(properties) && isObject(properties.path) && properties.path.type === "string";
  const read = (path: string) =>
    tools.includes("read_file") && takesPath && !calls.some(({ input }) => input.path === path)
      ? callTool("read_file", { path })
      : unable;
  if (!text.includes(skill.heading))
    return text.includes(skill.description) && text.includes(skill.path) ? read(skill.path) : unable;
  if (!text.includes(`Reason code: ${skill.code}`)) return read(skill.referencePath);
  return say(
    `${skill.code} ${/\b[A-Z]{2}-\d+/.exec(firstText)?.[0] ?? "(no tracking ID)"}: ${skill.trouble} parcel.`,
  );
}

export const model = scriptedModel<ClaimsWorld>({
  thinking: true,
  description: {
    en: "It drafts a claim. To open a skill with read_file, it must see that skill's description and path.",
    ru: "Она составляет претензию. Чтобы открыть навык через read_file, ей нужно видеть его описание и путь.",
  },
  reply: draft,
});
