import type { VNode } from "preact";
import { say } from "../ui/words.ts";

export function Rules(): VNode {
  return <p>{say("rules")}</p>;
}
