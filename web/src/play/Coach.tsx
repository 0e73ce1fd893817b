/** The one place where the page speaks to the player. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Working } from "../ui/Working.tsx";
import { ExplanationCard, HintCard } from "./AdviceCards.tsx";
import { is, type Tool } from "./moves.ts";
import { Rules } from "./Rules.tsx";
import type { Coaching } from "./useCoach.ts";
import type { Game } from "./useGame.ts";

interface Props {
  coach: Coaching;
  game: Game;
  tool: Tool;
  onNew(): void;
}

const TIPS: Record<Tool, string> = {
  digit: "Pick a cell and a digit. Drag from one cell to the next to join them into a domino.",
  pencil: "Pick a cell, and note the digits that it might hold.",
  join: "Tap between two cells to join them into a domino, or to part them again.",
  wall: "Tap between two cells to note that they are not one domino.",
};

const MOST_CLASHES_TOLD = 2;

export function Coach(props: Props): VNode {
  const { coach, game } = props;
  const { advice, task } = coach;
  const isBusy = Boolean(task.doing || task.error);
  const isUrgent = isBusy || advice !== undefined || game.isSolved || lacksOnlyJoins(game);

  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // A button that has done its job is gone, and would take the keyboard's place with it.
    if (hadFocus && document.activeElement === document.body)
      section.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => {
    const isCut = (section.current?.getBoundingClientRect().bottom ?? 0) > innerHeight;
    if (isUrgent && isCut) document.querySelector(".board")?.scrollIntoView();
  }, [isUrgent, advice]);

  return (
    <section
      ref={section}
      class={isUrgent ? "coach urgent" : "coach"}
      aria-label="Advice"
      aria-live="polite"
      tabIndex={-1}
    >
      {isBusy ? (
        <Working task={task} />
      ) : advice?.kind === "explanation" ? (
        <ExplanationCard {...advice} game={game} onTurn={coach.turn} />
      ) : game.isSolved ? (
        <Finish {...props} />
      ) : advice?.kind === "hint" ? (
        <HintCard {...advice} game={game} onMore={coach.hint} />
      ) : advice ? (
        <h2 class="good">
          <Icon name="check" /> No mistakes so far
        </h2>
      ) : (
        <Standing {...props} />
      )}
      {advice && !task.doing && (coach.isExplaining || !game.isSolved) && (
        <Button
          icon="close"
          label={coach.isExplaining ? "Back to my game" : "Close"}
          look="quiet bare dismiss"
          shortcut="Esc"
          onClick={coach.dismiss}
        />
      )}
      {game.warning && <p class="aside">{game.warning}</p>}
    </section>
  );
}

function Finish({ onNew }: Props): VNode {
  return (
    <>
      <h2 class="good large">
        <Icon name="check" /> Solved!
      </h2>
      <p>Every digit is in its place, and all 36 dominoes are on the board.</p>
      <div class="row">
        <Button label="Play another" look="primary" onClick={onNew} />
      </div>
    </>
  );
}

/** With no advice asked for: the clashes, or what to do. */
function Standing({ game, tool }: Props): VNode {
  const clashes = game.review?.clashes ?? [];
  if (clashes.length > 0) {
    const untold = clashes.length - MOST_CLASHES_TOLD;
    const told = clashes.slice(0, MOST_CLASHES_TOLD).map(({ text }) => text);
    return (
      <>
        <h2 class="bad">
          <Icon name="warning" /> {clashes.length === 1 ? "A clash" : `${clashes.length} clashes`}
        </h2>
        <p>{[...told, untold > 0 ? `And ${untold} more.` : ""].join(" ")}</p>
      </>
    );
  }
  if (lacksOnlyJoins(game)) {
    return <p>All the digits are in. Now drag from cell to cell, to join them into dominoes.</p>;
  }
  return (
    <>
      {game.moves.length === 0 && <Rules />}
      <p class="aside">{TIPS[tool]}</p>
    </>
  );
}

function lacksOnlyJoins({ givens, moves, review }: Game): boolean {
  const digits = [...givens.moves, ...moves].filter((move) => is("digit", move));
  return digits.length === 81 && review?.clashes.length === 0;
}
