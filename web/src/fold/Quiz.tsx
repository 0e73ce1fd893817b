/** "Does it fold?": the pupil guesses about each shape, and then sees its fold. */

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Address, rename } from "../desk/address.ts";
import { slow } from "../engine/engine.ts";
import type { Shape } from "../engine/protocol.ts";
import { quizLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { attempt } from "../ui/storage.ts";
import { said, say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { UNTOLD } from "./colours.ts";
import { Exhibit } from "./Exhibit.tsx";
import { FoldControls } from "./FoldControls.tsx";
import { type Projector, ProjectorButton, useRemote } from "./projector.tsx";
import { QuizScore } from "./QuizScore.tsx";
import { dimensionOf } from "./shapes.ts";
import { useFoldTime } from "./useFoldTime.ts";
import "./lesson.css";

/** A teacher can write such a number on the board. */
const MOST_CHOSEN = 9999;

interface Props {
  address: Address;
  number: string;
  cube: string;
  projector: Projector;
  goOn(link: string): void;
  /** From the first question. */
  goBack(): void;
}

export function Quiz({ address, number, cube, projector, goOn, goBack }: Props): VNode {
  useLayoutEffect(() => {
    const any = Math.ceil(Math.random() * MOST_CHOSEN);
    if (number === "") rename({ id: address.id, hash: quizLink(cube, any) });
  }, []);
  const { value: shapes, error } = useLoaded(
    async (signal) => (number === "" ? undefined : slow.ask("quiz", { cube, number }, signal)),
    [],
  );
  const [guesses, setGuesses] = useGuesses(`tilefold.quiz.${address.id}.${cube}.${number}`);
  const [place, setPlace] = useState(guesses.length);
  if (error) return <Failure title={say("link-has-no-quiz")} cause={error} />;
  if (!shapes) return <main aria-busy="true" />;

  function restart(): void {
    setGuesses([]);
    setPlace(0);
  }

  const turn = (way: -1 | 1) => (place + way < 0 ? goBack() : setPlace(place + way));
  const shape = shapes[place];
  if (!shape) {
    return (
      <QuizScore
        shapes={shapes}
        guesses={guesses}
        number={number}
        cube={cube}
        projector={projector}
        onBack={() => turn(-1)}
        onNext={() => goOn(quizLink(cube))}
        onRestart={restart}
      />
    );
  }
  return (
    <Question
      key={place}
      shape={shape}
      where={say("quiz-place", { number, question: place + 1, count: shapes.length })}
      guess={guesses[place]}
      onGuess={(folds) => setGuesses([...guesses, folds])}
      onTurn={turn}
      onRestart={guesses.length > 0 ? restart : undefined}
      projector={projector}
    />
  );
}

/** They outlive a reload. The next pupil, or a teacher who has rehearsed, follows the link afresh. */
function useGuesses(key: string): [boolean[], (guesses: boolean[]) => void] {
  const [guesses, setGuesses] = useState(() =>
    [...(attempt(() => sessionStorage.getItem(key)) ?? "")].map((digit) => digit === "1"),
  );
  function keep(next: boolean[]): void {
    attempt(() => sessionStorage.setItem(key, next.map(Number).join("")));
    setGuesses(next);
  }
  return [guesses, keep];
}

interface QuestionProps {
  shape: Shape;
  where: string;
  guess: boolean | undefined;
  onGuess(folds: boolean): void;
  onTurn(way: -1 | 1): void;
  onRestart: (() => void) | undefined;
  projector: Projector;
}

function Question(props: QuestionProps): VNode {
  const { shape, where, guess, onGuess, onTurn, onRestart, projector } = props;
  const fold = useFoldTime(shape);
  const untold = useMemo(() => withNothingTold(shape), [shape]);
  const isOpen = guess === undefined;
  const isRight = guess === shape.is_net;
  const outcome = `${isRight ? "right" : "wrong"}-${shape.is_net ? "net" : "miss"}`;
  useRemote({
    back: () => onTurn(-1),
    next: () => isOpen || onTurn(1),
    up: isOpen ? () => answer(true) : fold.toggle,
    down: isOpen ? () => answer(false) : fold.toggle,
  });
  function answer(folds: boolean): void {
    onGuess(folds);
    fold.toggle();
  }

  return (
    <main class={projector.isOn ? "lesson quiz enlarged" : "lesson quiz"} aria-busy="false">
      <section class="telling" aria-live="polite">
        <h1 class={isOpen ? undefined : isRight ? "good" : "bad"}>
          {isOpen ? say("quiz-title") : say("quiz-outcome", { outcome })}
        </h1>
        <p>
          {isOpen ? say("quiz-question", { dimension: dimensionOf(shape) }) : said(shape.reason)}
        </p>
        <p class="aside">{where}</p>
        {projector.isOn && <p class="aside">{isOpen ? say("quiz-keys-open") : say("quiz-keys")}</p>}
      </section>
      <div class="exhibits">
        <Exhibit shape={isOpen ? untold : shape} time={fold.time} />
        <ProjectorButton {...projector} />
      </div>
      <FoldControls fold={fold} isIdle={isOpen} />
      <div class="row onwards">
        <Button
          icon="restart"
          label={say("quiz-again")}
          look="bare"
          isDisabled={!onRestart}
          onClick={() => {
            fold.set(0);
            onRestart?.();
          }}
        />
        <Button
          label={say("quiz-yes")}
          shortcut="↑"
          isPressed={guess === true}
          isDisabled={!isOpen}
          onClick={() => answer(true)}
        />
        <Button
          label={say("quiz-no")}
          shortcut="↓"
          isPressed={guess === false}
          isDisabled={!isOpen}
          onClick={() => answer(false)}
        />
        <Button
          icon="next"
          label={say("lesson-next")}
          look="primary tight"
          isDisabled={isOpen}
          onClick={() => onTurn(1)}
        />
      </div>
    </main>
  );
}

/** The shape with no colour, label or facet that would give the answer away. */
function withNothingTold(shape: Shape): Shape {
  const colours = shape.cells.map(() => UNTOLD);
  return { ...shape, folding: null, stage: shape.stage && { ...shape.stage, colours } };
}
