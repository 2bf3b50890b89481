import { ContentError } from "@/lib/content/problem";
import { isUsageError, USAGE, UsageError } from "./usage";

/** Each takes its arguments and returns the exit code. Loaded on demand: most of them are slow to import. */
const commands: Record<string, () => Promise<(args: string[]) => Promise<number>>> = {
  check: async () => (await import("./check")).check,
  cost: async () => (await import("./cost")).cost,
  create: async () => (await import("./create")).createCourse,
  list: async () => (await import("./list")).list,
  messages: async () => (await import("./messages")).printMessages,
  mutate: async () => (await import("./mutate")).mutate,
  new: async () => (await import("./new")).createLesson,
  run: async () => (await import("./run")).run,
};

// A reader such as `head` may stop early. The command still ends with its own exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const [name = "", ...args] = process.argv.slice(2);
try {
  if (name === "--help" || name === "help") console.log(USAGE);
  else {
    const load = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!load) throw new UsageError(name ? `Unknown command "${name}".` : "Name a command.");
    process.exitCode = await (await load())(args);
  }
} catch (error) {
  const isUsage = isUsageError(error);
  if (!isUsage && !(error instanceof ContentError)) throw error;
  console.error((error as Error).message + (isUsage ? `\n\n${USAGE}` : ""));
  process.exitCode = isUsage ? 2 : 1;
}
