import { runTool } from "../site/tools";

/** Tests the graders themselves: right answers pass on any variant, and no mutant passes unexplained. */
export default async function testGraders(): Promise<void> {
  await runTool("task", ["course", "check", "--variants", "50"]);
  await runTool("task", ["course", "mutate"]);
}
