/** What the page has to say to the player. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Hand } from "../board/hand.ts";
import { is } from "../board/moves.ts";
import { Card, Speech } from "../board/Speech.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Working } from "../ui/Working.tsx";
import { said, say } from "../ui/words.ts";
import { Dismiss, ExplanationCard, HintCard, isLong } from "./AdviceCards.tsx";
import { finishGuide, GuideCard, hasFinishedGuide } from "./Guide.tsx";
import { GAMES } from "./games.ts";
import type { Coaching } from "./useCoach.ts";
import type { Game } from "./useGame.ts";

interface Props {
  coach: Coaching;
  game: Game;
  hand: Hand;
  /** The step of the guided puzzle, if this is it. */
  lesson: number | undefined;
  onNew(): void;
}

const MOST_CLASHES_TOLD = 2;

export function Coach(props: Props): VNode {
  const { coach, game, hand, lesson } = props;
  const { advice, task } = coach;
  const [isNewcomer] = useState(() => GAMES.all().length === 0 && !hasFinishedGuide());
  useLayoutEffect(() => {
    if (lesson !== undefined && game.isSolved) finishGuide();
  }, [game.isSolved]);
  return (
    <Speech covers={advice && isLong(advice) ? "pad" : undefined} warning={game.warning}>
      {task.doing || task.error ? (
        <Working task={task} />
      ) : advice?.kind === "explanation" ? (
        <ExplanationCard advice={advice} coach={coach} game={game} />
      ) : game.isSolved ? (
        <Finish {...props} />
      ) : advice?.kind === "hint" ? (
        <HintCard advice={advice} coach={coach} game={game} />
      ) : advice ? (
        <Card buttons={<Dismiss coach={coach} />}>
          <h2 class="good">
            <Icon name="check" /> {say("no-mistakes")}
          </h2>
        </Card>
      ) : lesson !== undefined ? (
        <GuideCard step={lesson} picture={coach.picture} notice={hand.notice} />
      ) : hand.notice ? (
        <Card>{said(hand.notice)}</Card>
      ) : (
        <Standing game={game} isNewcomer={isNewcomer} />
      )}
    </Speech>
  );
}

function Finish({ onNew }: Props): VNode {
  return (
    <Card buttons={<Button label={say("play-another")} look="primary" onClick={onNew} />}>
      <h2 class="good">
        <Icon name="check" /> {say("solved")}
      </h2>
      <p>{say("solved-about")}</p>
    </Card>
  );
}

/** With no advice asked for: the clashes, or what to do, or nothing. */
function Standing({ game, isNewcomer }: { game: Game; isNewcomer: boolean }): VNode | null {
  const { givens, moves, review, history } = game;
  const clashes = review?.clashes ?? [];
  if (clashes.length > 0) {
    const untold = clashes.length - MOST_CLASHES_TOLD;
    const told = clashes.slice(0, MOST_CLASHES_TOLD).map(({ text }) => said(text));
    return (
      <Card>
        <h2 class="bad">
          <Icon name="warning" /> {say("clash-count", { count: clashes.length })}
        </h2>
        <p>{[...told, untold > 0 ? say("clashes-untold", { count: untold }) : ""].join(" ")}</p>
      </Card>
    );
  }
  const digits = [...givens.moves, ...moves].filter((move) => is("digit", move));
  if (digits.length === 81) return <Card>{say("only-joins-left")}</Card>;
  if (!isNewcomer || history.changes.length > 0) return null;
  return (
    <Card>
      <p>
        {say("rules")}{" "}
        <a class="button primary" href="#guide">
          {say("guide-start")}
        </a>
      </p>
    </Card>
  );
}
