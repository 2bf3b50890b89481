// What `output_config.format` and a strict tool may ask for: only what the API can compile into a grammar.
import { isObject } from "@/lib/json";
import type { ModelRequest } from "../messages";
import { at, type Fault } from "./fault";

type Schema = Record<string, unknown>;

const UNSUPPORTED = [
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "maxItems", "uniqueItems", "contains", "oneOf", "not"],
];
const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"];
/** Backreferences, word boundaries and lookaround. */
const UNSUPPORTED_PATTERN = /\\[1-9bB]|\(\?<?[=!]/;

const valuesOf = (part: unknown) => (typeof part === "object" && part ? Object.values(part) : []);

/** A schema and every schema inside it. */
function schemasIn(schema: unknown): Schema[] {
  if (!isObject(schema)) return [];
  const { properties, $defs, definitions, anyOf, allOf, items } = schema;
  const inner = [properties, $defs, definitions, anyOf, allOf].flatMap(valuesOf);
  return [schema, ...[...inner, items].flatMap(schemasIn)];
}

const referred = (root: Schema, reference: string) =>
  reference
    .split("/")
    .slice(1)
    .reduce<unknown>((part, key) => (isObject(part) ? part[key] : undefined), root);

/** `cleared` keeps a definition that is referred to many times from being walked as many. */
function recurs(root: Schema, schema: unknown, trail: unknown[] = [], cleared = new Set<unknown>()): boolean {
  if (trail.includes(schema)) return true;
  if (cleared.has(schema)) return false;
  cleared.add(schema);
  return schemasIn(schema).some(
    ({ $ref }) => typeof $ref === "string" && recurs(root, referred(root, $ref), [...trail, schema], cleared),
  );
}

function unsupportedIn(root: Schema, schema: Schema): string | undefined {
  const { minItems, format, pattern, $ref } = schema;
  if (Number(minItems) > 1) return `minItems: ${minItems}`;
  if (typeof format === "string" && !FORMATS.includes(format)) return `format: ${format}`;
  if (typeof pattern === "string" && UNSUPPORTED_PATTERN.test(pattern.replaceAll("\\\\", "")))
    return `pattern: ${pattern}`;
  if (typeof $ref === "string" && !($ref.startsWith("#") && referred(root, $ref))) return `$ref: ${$ref}`;
  if (valuesOf(schema.enum).some((value) => typeof value === "object" && value)) return "enum: [{…}]";
  if ("anyOf" in schema && ("type" in schema || "properties" in schema)) return "anyOf + type";
  const merged = valuesOf(schema.allOf).filter(isObject);
  const nested = ["$ref", "anyOf", "allOf"].find((keyword) => merged.some((part) => keyword in part));
  if (nested && merged.length > 1) return `allOf + ${nested}`;
  return UNSUPPORTED.find((keyword) => keyword in schema);
}

function schemaFault(root: Schema): Fault {
  for (const schema of schemasIn(root)) {
    if ([schema.type].flat().includes("object") && schema.additionalProperties !== false) {
      return {
        en: "For 'object' type, 'additionalProperties' must be explicitly set to false",
        ru: "у каждого объекта в схеме должно быть явно указано 'additionalProperties': false",
      };
    }
    const feature = unsupportedIn(root, schema);
    if (feature) {
      return {
        en: `'${feature}' is not supported. Say it in a description, and check it in code`,
        ru: `'${feature}' не поддерживается. Опишите это в description и проверьте в коде`,
      };
    }
  }
  if (!recurs(root, root)) return undefined;
  return { en: "Recursive schemas are not supported", ru: "рекурсивные схемы не поддерживаются" };
}

function sizeFault(strictTools: number, roots: Schema[]): Fault {
  const parameters = roots.flatMap(schemasIn).flatMap(({ properties, required }) =>
    Object.entries(isObject(properties) ? properties : {}).map(([name, schema]) => ({
      isOptional: !valuesOf(required).includes(name),
      isUnion: isObject(schema) && ("anyOf" in schema || Array.isArray(schema.type)),
    })),
  );
  const optional = parameters.filter(({ isOptional }) => isOptional).length;
  const unions = parameters.filter(({ isUnion }) => isUnion).length;
  if (strictTools <= 20 && optional <= 24 && unions <= 16) return undefined;
  return {
    en: `Schemas are too complex: ${strictTools} strict tools (at most 20), ${optional} optional parameters (24), ${unions} with union types (16)`,
    ru: `Схемы слишком сложны: инструментов со strict — ${strictTools} (не больше 20), необязательных параметров — ${optional} (24), параметров с объединением типов — ${unions} (16)`,
  };
}

export function schemasFault({ tools = [], output_config }: ModelRequest): Fault {
  const strict = tools.flatMap((tool, index) =>
    tool.strict ? [{ path: `tools.${index}.input_schema`, schema: tool.input_schema }] : [],
  );
  const format = output_config?.format;
  const all = format ? [...strict, { path: "output_config.format.schema", schema: format.schema }] : strict;
  return (
    all.map(({ path, schema }) => at(path, schemaFault(schema))).find(Boolean) ??
    sizeFault(
      strict.length,
      all.map(({ schema }) => schema),
    )
  );
}
