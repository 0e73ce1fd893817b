import { slow } from "../engine/engine.ts";

/** With no seed, any puzzle of the grade. */
export function newPuzzle(grade: string, signal: AbortSignal, seed = ""): Promise<string> {
  const random = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return slow.ask("generate", { grade, seed: seed.trim() || random() }, signal);
}
