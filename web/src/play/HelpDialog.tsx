import type { VNode } from "preact";
import { Rules } from "../board/Rules.tsx";
import { Ways } from "../board/Ways.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { say } from "../ui/words.ts";

const WAYS = ["pick", "write", "pencil", "join", "wall", "erase", "undo", "hint", "check"];

export function HelpDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={say("how-to-play")} onClose={onClose}>
      <Rules />
      <p>
        {say("rules-of-lying")} {say("help-notes")}
      </p>
      <Button
        label={say("guide-start")}
        onClick={() => {
          location.assign("#guide");
          onClose();
        }}
      />
      <Ways ways={WAYS} />
      <p class="aside">{say("beyond-means")}</p>
    </Dialog>
  );
}
