/** The saved games. One that is forgotten keeps its row, so that no other moves under the finger. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { phrase } from "../engine/phrase.ts";
import { puzzleLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { capitalised, language, say } from "../ui/words.ts";
import { bringBack, forget, forgotten, type Save, savedGames, stored } from "./saves.ts";

export function EarlierGames({
  current,
  onChoose,
}: {
  current: string;
  onChoose(): void;
}): VNode | null {
  const [games] = useState(() => {
    const gone = [...forgotten.values()].filter(({ puzzle }) => !stored(puzzle));
    const all = [...savedGames(), ...gone].filter(({ puzzle }) => puzzle !== current);
    return all.sort((a, b) => b.playedAt - a.playedAt);
  });
  if (games.length === 0) return null;
  return (
    <>
      <h3>{say("earlier-games")}</h3>
      <ul class="games">
        {games.map((game) => (
          <Row key={game.puzzle} game={game} onChoose={onChoose} />
        ))}
      </ul>
    </>
  );
}

function Row({ game, onChoose }: { game: Save; onChoose(): void }): VNode {
  const { puzzle, grade, isSolved, done, playedAt } = game;
  const [isKept, setKept] = useState(stored(puzzle) !== null);
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const name = capitalised(grade ? phrase("grade", { grade }) : phrase("game-ungraded"));
  return (
    <li>
      {isKept ? (
        <a href={puzzleLink(puzzle)} onClick={onChoose}>
          {name}, {isSolved ? say("game-solved") : say("move-count", { count: done })}{" "}
          <small>{new Date(playedAt).toLocaleDateString(locale)}</small>
        </a>
      ) : (
        <Button
          icon="undo"
          label={say("bring-back")}
          onClick={() => {
            bringBack(puzzle);
            setKept(true);
            document.activeElement?.parentElement?.querySelector<HTMLElement>(".quiet")?.focus();
          }}
        />
      )}
      <Button
        key="forget"
        label={isKept ? say("forget") : say("forgotten")}
        look="quiet"
        isDisabled={!isKept}
        changes
        onClick={() => {
          forget(game);
          setKept(false);
        }}
      />
    </li>
  );
}
