/** The end of a quiz: which guesses were right, and what to do next. */

import type { VNode } from "preact";
import type { Shape } from "../engine/protocol.ts";
import { quizLink, shapeLink } from "../links.ts";
import { Button } from "../ui/Button.tsx";
import { language, say } from "../ui/words.ts";
import { type Projector, ProjectorButton, useRemote } from "./projector.tsx";
import { Thumbnail } from "./Thumbnail.tsx";

interface Props {
  shapes: Shape[];
  guesses: boolean[];
  number: string;
  cube: string;
  projector: Projector;
  onBack(): void;
  onNext(): void;
  onRestart(): void;
}

export function QuizScore(props: Props): VNode {
  const { shapes, guesses, number, cube, projector, onBack, onNext, onRestart } = props;
  useRemote({ back: onBack, next: onNext, up: onRestart });
  const areRight = shapes.map((shape, place) => shape.is_net === guesses[place]);
  const options = [
    `--quiz ${Number(number)} --dim ${Number(cube)}`,
    ...(language === "en" ? [] : [`--lang ${language}`]),
  ];
  return (
    <main class={projector.isOn ? "score enlarged" : "score"}>
      <h1>{say("quiz-score", { right: areRight.filter(Boolean).length, count: shapes.length })}</h1>
      <ul class="thumbnails">
        {shapes.map((shape, place) => (
          <li key={shape.cells.join()}>
            <a href={shapeLink(shape.cells)}>
              <Thumbnail shape={shape} />
              <span class={areRight[place] ? "good" : "bad"}>
                {place + 1}. {areRight[place] ? say("quiz-right") : say("quiz-wrong")}
              </span>
            </a>
          </li>
        ))}
      </ul>
      <div class="row">
        <a class="button primary" href={quizLink(cube)}>
          {say("quiz-other")}
        </a>
        <a class="button" href={quizLink(cube === "3" ? 4 : 3)}>
          {cube === "3" ? say("quiz-of-cubes") : say("quiz-of-squares")}
        </a>
        <Button label={say("quiz-again")} shortcut="↑" onClick={onRestart} />
        <Button icon="back" label={say("lesson-back")} onClick={onBack} />
        {projector.isOn && <ProjectorButton {...projector} />}
      </div>
      <p class="aside">{projector.isOn ? say("quiz-keys-score") : say("quiz-share")}</p>
      <pre hidden={projector.isOn}>
        {["tilefold draw", ...options, "-o quiz.pdf"].flatMap((words) => [
          <span key={words}>{words}</span>,
          " ",
        ])}
      </pre>
    </main>
  );
}
