/** Starting a new puzzle, or going back to an earlier one. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GRADES } from "../board/grades.ts";
import { Pattern } from "../board/Pattern.tsx";
import { newId } from "../desk/address.ts";
import { movesOf } from "../desk/history.ts";
import { ShelfList } from "../desk/ShelfList.tsx";
import { quick } from "../engine/engine.ts";
import { phrase } from "../engine/phrase.ts";
import { puzzleLink } from "../links.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Working } from "../ui/Working.tsx";
import { capitalised, say } from "../ui/words.ts";
import { useLoaded, useTask } from "../ui/work.ts";
import { GAMES, type GameSave } from "./games.ts";
import { newPuzzle } from "./newPuzzle.ts";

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
      <ShelfList
        shelf={GAMES}
        current={current}
        heading={say("earlier-games")}
        addressOf={({ puzzle }) => ({ hash: puzzleLink(puzzle), id: newId() })}
        describe={describe}
        picture={(save) => <GamePattern save={save} />}
        onChoose={onClose}
      />
    </Dialog>
  );
}

function describe(save: GameSave): string {
  const name = capitalised(
    save.grade ? phrase("grade", { grade: save.grade }) : phrase("game-ungraded"),
  );
  const count = movesOf(save).length;
  return `${name}, ${save.isSolved ? say("game-solved") : say("move-count", { count })}`;
}

function GamePattern({ save }: { save: GameSave }): VNode {
  const { value } = useLoaded(() => quick.ask("givens", { puzzle: save.puzzle }), [save.puzzle]);
  return (
    <Pattern singles={value?.singles ?? []} givens={value?.moves ?? []} moves={movesOf(save)} />
  );
}
