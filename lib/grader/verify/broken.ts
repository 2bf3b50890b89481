import { placeOf } from "@/lib/content/check/stack";
import { joinPath, listFolder, readText } from "@/lib/content/files";
import { type ContentProblem, lineAt } from "@/lib/content/problem";
import { exerciseFolder } from "@/lib/exercise/files";
import type { Grading } from "../grade";

const CHECK_FIX =
  "Whatever the script did, return undefined when the check is met and a text when it is not.";

const LOCALIZE_FIX =
  "localize takes an ICU message. Pass a value for each {name}, and put any other brace in apostrophes, as in '{'.";

/** The parts of an exercise outside its checks, each known by the frame that called it. */
const PARTS = [
  {
    frame: /world[\\/]model[\\/]scripted-model/,
    name: "The model's reply",
    word: "scriptedModel(",
    fix: "Whatever the conversation holds, return say(…), callTool(…) or another draft.",
  },
  {
    frame: /lib[\\/]world[\\/]world\.ts/,
    name: "A tool",
    word: "tools",
    fix: "Let it cope with whatever a script sends. To refuse a call, throw a ToolError.",
  },
  {
    frame: /lib[\\/]grader[\\/]generate\.ts/,
    name: "The generator of scenarios",
    word: "generated",
    fix: "Let it return a scenario for any choices.",
  },
  {
    frame: /\bcreateState\b/,
    name: "A scenario's world",
    word: "world",
    fix: "Let it return the world as plain data.",
  },
  {
    frame: /\bdrive\b|lib[\\/]world[\\/]driver\.ts/,
    name: "A scenario's drive",
    word: "drive",
    fix: "Let it cope with whatever the student's function returns, including nothing.",
  },
];

const OTHER_PART = {
  name: "The exercise's own code",
  word: "defineExercise(",
  fix: "Let tools, worlds and drivers cope with whatever a script does. A tool refuses with ToolError.",
};

/** For a fault with no stack: where the exercise's code, or the code that its lesson shares, first has this word. */
function firstMention(id: string, word: string) {
  const folder = exerciseFolder(id);
  const main = `${folder}/exercise.ts`;
  const files = [folder, joinPath(folder, "..")]
    .flatMap((place) => listFolder(place).files.map((name) => joinPath(place, name)))
    .filter((file) => /(?<!\.test|starter|solution)\.ts$/.test(file))
    .sort((a, b) => Number(b === main) - Number(a === main));
  for (const file of files) {
    const source = readText(file);
    if (source.includes(word)) return { file, line: lineAt(source, source.indexOf(word)) };
  }
  return { file: main, line: 1 };
}

/** What the exercise's own code did wrong during a grading. It is reported where it happened, not at the script. */
export function checkOwnFaults(id: string, { verdict, findings }: Grading): ContentProblem[] {
  const decisive = verdict.kind === "error" ? verdict.problem : undefined;
  const faults = findings.filter((finding) => "problem" in finding);
  const isOutsideChecks = decisive && !faults.some(({ problem }) => problem === decisive);

  return [...faults, ...(isOutsideChecks ? [{ problem: decisive, check: undefined }] : [])].flatMap(
    ({ problem, check }) => {
      if (problem.kind !== "exerciseBroken") return [];
      const { name, word, fix } = check
        ? { name: `The check "${check}"`, word: `"${check}"`, fix: CHECK_FIX }
        : (PARTS.find(({ frame }) => frame.test(problem.stack ?? "")) ?? OTHER_PART);
      return {
        ...(placeOf(problem.stack) ?? firstMention(id, word)),
        message: `${name} breaks: ${problem.message}`,
        fix: /i18n[\\/]localize/.test(problem.stack ?? "") ? LOCALIZE_FIX : fix,
        // The student still gets an earlier failure.
        warning: problem !== decisive,
      };
    },
  );
}
