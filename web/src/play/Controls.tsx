/** The tools, and the ways to get help. */

import type { VNode } from "preact";
import type { Hand } from "../board/hand.ts";
import type { Tool } from "../board/moves.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { say } from "../ui/words.ts";
import type { Coaching } from "./useCoach.ts";

const TOOLS: [Tool, shortcut: string][] = [
  ["digit", "D"],
  ["pencil", "P"],
  ["join", "J"],
  ["wall", "W"],
];

export function Controls({ hand, coach }: { hand: Hand; coach: Coaching }): VNode {
  return (
    <div class="controls">
      <Choice
        label={say("tool")}
        options={TOOLS.map(([tool, shortcut]) => ({
          value: tool,
          label: say("tool-name", { tool }),
          icon: tool,
          shortcut,
        }))}
        chosen={hand.tool}
        onChoose={hand.take}
      />
      <div class="row assists">
        <Button icon="hint" label={say("hint")} shortcut="H" onClick={coach.hint} />
        <Button
          icon="search"
          label={say("find-mistake")}
          shortcut="M"
          onClick={coach.findMistake}
        />
        <Button
          icon="explain"
          label={say("explain")}
          shortcut="E"
          isPressed={coach.isExplaining}
          onClick={coach.explain}
        />
      </div>
    </div>
  );
}
