/** The keypad, the tools and the ways to get help. */

import type { VNode } from "preact";
import { Button } from "../ui/Button.tsx";
import { Choice, type Option } from "../ui/Choice.tsx";
import { DIGITS } from "./cells.ts";
import type { Tool } from "./moves.ts";
import type { Coaching } from "./useCoach.ts";
import type { Game } from "./useGame.ts";
import type { Hand } from "./useHand.ts";

interface Props {
  hand: Hand;
  coach: Coaching;
  game: Game;
  /** The moves on show, and the givens. */
  everything: string[];
}

const TOOLS: Option<Tool>[] = [
  { value: "digit", label: "Digit", icon: "digit", shortcut: "D" },
  { value: "pencil", label: "Pencil", icon: "pencil", shortcut: "P" },
  { value: "join", label: "Join", icon: "join", shortcut: "J" },
  { value: "wall", label: "Wall", icon: "wall", shortcut: "W" },
];

export function Controls({ hand, coach, game, everything }: Props): VNode {
  const { done, changes } = game.history;
  const isAllIn = (digit: string) => everything.filter((e) => e.endsWith(`=${digit}`)).length >= 9;
  return (
    <div class="controls">
      <fieldset class={`keypad ${hand.tool}`} aria-label="Digits" disabled={hand.isIdle}>
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            label={digit}
            look={isAllIn(digit) ? "spent" : undefined}
            onClick={() => hand.write(digit)}
          />
        ))}
        <Button icon="erase" label="Erase" look="bare" shortcut="Backspace" onClick={hand.erase} />
      </fieldset>
      <Choice label="Tool" options={TOOLS} chosen={hand.tool} onChoose={hand.take} />
      <div class="row assists">
        <Button
          icon="undo"
          label="Undo"
          look="bare"
          shortcut="U"
          isDisabled={hand.isIdle || done === 0}
          onClick={() => hand.step(-1)}
        />
        <Button
          icon="redo"
          label="Redo"
          look="bare"
          shortcut="R"
          isDisabled={hand.isIdle || done === changes.length}
          onClick={() => hand.step(1)}
        />
        <Button icon="hint" label="Hint" shortcut="H" onClick={coach.hint} />
        <Button label="Find my mistake" shortcut="M" onClick={coach.findMistake} />
        <Button
          label="Explain"
          shortcut="E"
          isPressed={coach.isExplaining}
          onClick={coach.explain}
        />
      </div>
    </div>
  );
}
