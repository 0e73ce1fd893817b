import type { VNode } from "preact";
import { Button } from "../ui/Button.tsx";
import { UndoRedo } from "../ui/UndoRedo.tsx";
import { say } from "../ui/words.ts";
import { DIGITS } from "./cells.ts";
import type { Hand } from "./hand.ts";

/** `everything` is on the board, and tells which digits are all in. */
export function Keypad({ hand, everything }: { hand: Hand; everything: string[] }): VNode {
  const isAllIn = (digit: string) => everything.filter((e) => e.endsWith(`=${digit}`)).length >= 9;
  return (
    <div class="pad">
      <fieldset class={`keypad ${hand.tool}`} aria-label={say("keypad")} disabled={hand.isIdle}>
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            label={digit}
            look={isAllIn(digit) ? "spent" : undefined}
            onClick={() => hand.write(digit)}
          />
        ))}
        <Button
          icon="erase"
          label={say("erase")}
          look="bare"
          shortcut="Backspace"
          onClick={hand.erase}
        />
      </fieldset>
      <UndoRedo canStep={hand.canStep} step={hand.step} />
    </div>
  );
}
