import type { Localized } from "@/lib/i18n/locale";
import { blocksOf, type ModelRequest, turnsOf } from "../messages";
import { fingerprint, type Prefix, prefixesOf, unseal } from "../signature";
import { at, type Fault } from "./fault";

const FORGED: Localized = {
  en: "Invalid `signature` in `thinking` block",
  ru: "неверная подпись (`signature`) в блоке `thinking`. Возвращайте блок таким, каким он пришёл",
};

const MODIFIED: Localized = {
  en: "`thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response.",
  ru: "блоки `thinking` в последнем сообщении модели менять нельзя. Они должны остаться такими, какими пришли.",
};

const CHANGES: Record<keyof Prefix, Localized> = {
  system: { en: "The `system` prompt differs", ru: "изменился промпт `system`" },
  tools: { en: "The `tools` list differs", ru: "изменился список `tools`" },
  messages: { en: "An earlier message differs", ru: "изменилось или пропало одно из предыдущих сообщений" },
  previous: { en: "The previous `thinking` block differs", ru: "перед ним стоит другой блок `thinking`" },
};

const boundElsewhere = (change: Localized): Localized => ({
  en: `Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation. ${change.en} from when it was created. Only append to a history, or remove this block and every later \`thinking\` block.`,
  ru: `блок \`thinking\` привязан к другому разговору: с тех пор как модель его написала, ${change.ru}. Только дописывайте историю либо уберите этот и все следующие блоки \`thinking\`.`,
});

export function thinkingFault(request: ModelRequest): Fault {
  const types = new Set(request.messages.flatMap(({ content }) => blocksOf(content).map(({ type }) => type)));
  // The scripted model writes none, so this one is not its own.
  if (types.has("redacted_thinking")) {
    return at("messages", {
      en: "Invalid `data` in `redacted_thinking` block",
      ru: "неверное поле `data` в блоке `redacted_thinking`",
    });
  }
  if (!types.has("thinking")) return undefined;
  const latestReply = turnsOf(request.messages).findLast(({ role }) => role === "assistant")?.index ?? 0;
  for (const { block, message, place, prefix } of prefixesOf(request).thinking) {
    const path = `messages.${message}.content.${place}`;
    const seal = unseal(block.signature);
    if (!seal) return at(path, FORGED);
    if (message >= latestReply && seal.shown && seal.shown !== fingerprint(block.thinking))
      return at(path, MODIFIED);
    // The first block that is sent may have lost those before it.
    const expected = { ...seal, previous: prefix.previous && seal.previous };
    const changed = (Object.keys(CHANGES) as (keyof Prefix)[]).find(
      (part) => prefix[part] !== expected[part],
    );
    if (changed) return at(path, boundElsewhere(CHANGES[changed]));
  }
  return undefined;
}
