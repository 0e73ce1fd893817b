/** Finds the puzzle to play: the one in the address, or the last one played, or a new one. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { quick } from "../engine/engine.ts";
import { puzzleLink } from "../links.ts";
import { Failure } from "../ui/Failure.tsx";
import { say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { GUIDED_PUZZLE } from "./Guide.tsx";
import { GAMES } from "./games.ts";
import { newPuzzle } from "./newPuzzle.ts";
import { Table } from "./Table.tsx";

export function Play({
  isGuided = false,
  puzzle = isGuided ? GUIDED_PUZZLE : undefined,
}: {
  isGuided?: boolean;
  puzzle?: string;
}): VNode {
  const { value, error, isStale } = useLoaded(
    async (signal) => quick.ask("givens", { puzzle: puzzle ?? (await resume(signal)) }),
    [puzzle],
  );
  useEffect(() => {
    if (puzzle === undefined && value && !isStale) location.replace(puzzleLink(value.puzzle));
  }, [puzzle, value, isStale]);

  if (error) {
    return (
      <Failure title={say("link-has-no-puzzle")} cause={error}>
        <a class="button primary" href="#play">
          {say("play-another")}
        </a>
      </Failure>
    );
  }
  // Never the last puzzle in the guide's place, or the reverse: only one of them is saved.
  if (!value || (isStale && (isGuided || value.puzzle === GUIDED_PUZZLE)))
    return <main aria-busy="true" />;
  return <Table key={`${value.puzzle} ${isGuided}`} givens={value} isGuided={isGuided} />;
}

async function resume(signal: AbortSignal): Promise<string> {
  for (const { puzzle } of GAMES.all()) {
    if (await quick.ask("givens", { puzzle }).catch(() => false)) return puzzle;
  }
  return newPuzzle("easy", signal);
}
