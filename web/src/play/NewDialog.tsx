/** Starting a new puzzle, or going back to an earlier one. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { puzzleLink } from "../links.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Working } from "../ui/Working.tsx";
import { capitalised, say } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { EarlierGames } from "./EarlierGames.tsx";
import { newPuzzle } from "./newPuzzle.ts";

export const GRADES = ["easy", "medium", "hard", "expert"];

export function NewDialog({ current, onClose }: { current: string; onClose(): void }): VNode {
  const [seed, setSeed] = useState("");
  const task = useTask();

  function make(grade: string): void {
    task.start(
      phrase("making-puzzle"),
      (signal) => newPuzzle(grade, signal, seed),
      (puzzle) => {
        location.assign(puzzleLink(puzzle));
        onClose();
      },
    );
  }

  return (
    <Dialog title={say("new-title")} onClose={onClose}>
      <div class="grades">
        {GRADES.map((grade) => (
          <button key={grade} type="button" onClick={() => make(grade)}>
            <strong>{capitalised(phrase("grade", { grade }))}</strong>{" "}
            <small>{say("grade-needs", { grade })}</small>
          </button>
        ))}
      </div>
      <label class="field">
        <span>{say("seed")}</span>
        <input
          type="text"
          inputMode="numeric"
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <Working task={task} />
      <EarlierGames current={current} onChoose={onClose} />
    </Dialog>
  );
}
