import type { ModelRequest } from "../messages";
import { cacheBlocks, ttlOf } from "../prompt-cache-blocks";
import { at, type Fault } from "./fault";

const MAX_BREAKPOINTS = 4;

export function cacheFault(request: ModelRequest): Fault {
  // Most requests have no marker, and need not be taken apart.
  if (!JSON.stringify(request).includes('"cache_control"')) return undefined;
  const breakpoints = cacheBlocks(request).flatMap(({ path, markers }) =>
    markers.map((marker) => ({ path, ttl: ttlOf(marker) })),
  );
  if (breakpoints.length > MAX_BREAKPOINTS) {
    return {
      en: `A maximum of ${MAX_BREAKPOINTS} blocks with cache_control may be provided. Found ${breakpoints.length}.`,
      ru: `Блоков с cache_control может быть не больше ${MAX_BREAKPOINTS}, а в запросе их ${breakpoints.length}.`,
    };
  }
  const late = breakpoints.find(({ ttl }, index) => ttl === "1h" && breakpoints[index - 1]?.ttl === "5m");
  if (late) {
    return at(`${late.path}.cache_control.ttl`, {
      en: "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block.",
      ru: "часовая точка кеширования (ttl='1h') не может стоять после пятиминутной.",
    });
  }
  if (request.cache_control && ttlOf(request.cache_control) !== breakpoints.at(-1)?.ttl) {
    return at("cache_control", {
      en: "the last block already has cache_control with a different ttl.",
      ru: "у последнего блока уже есть cache_control с другим ttl.",
    });
  }
  return undefined;
}
