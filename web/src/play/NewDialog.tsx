/** Starting a new puzzle, or going back to an earlier one. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { puzzleLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Working } from "../ui/Working.tsx";
import { capitalised, counted } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { newPuzzle } from "./newPuzzle.ts";
import { forget, savedGames } from "./saves.ts";

const NEEDS = {
  easy: "One step at a time",
  medium: "Place the dominoes",
  hard: "Regions and pairs",
  expert: "Ask what if",
};

export function NewDialog({ current, onClose }: { current: string; onClose(): void }): VNode {
  const earlier = () => savedGames().filter((game) => game.puzzle !== current);
  const [games, setGames] = useState(earlier);
  const [seed, setSeed] = useState("");
  const task = useTask();

  function make(grade: string): void {
    task.start(
      "Making a puzzle",
      (signal) => newPuzzle(grade, signal, seed),
      (puzzle) => {
        location.assign(puzzleLink(puzzle));
        onClose();
      },
    );
  }

  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <div class="grades">
        {Object.entries(NEEDS).map(([grade, needs]) => (
          <button key={grade} type="button" onClick={() => make(grade)}>
            <strong>{capitalised(grade)}</strong> <small>{needs}</small>
          </button>
        ))}
      </div>
      <label class="field">
        <span>Seed, if you want a particular puzzle</span>
        <input
          type="text"
          inputMode="numeric"
          value={seed}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <Working task={task} />
      {games.length > 0 && <h3>Your earlier games</h3>}
      <ul class="games">
        {games.map(({ puzzle, grade, isSolved, done, playedAt }) => (
          <li key={puzzle}>
            <a href={puzzleLink(puzzle)} onClick={onClose}>
              {capitalised(grade || "puzzle")}, {isSolved ? "solved" : counted(done, "move")}{" "}
              <small>{new Date(playedAt).toLocaleDateString()}</small>
            </a>
            <Button
              label="Forget"
              look="quiet"
              onClick={() => {
                forget(puzzle);
                setGames(earlier);
              }}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
