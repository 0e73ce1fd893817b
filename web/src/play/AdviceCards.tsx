/** A hint, and a step of the explanation, in words. */

import type { VNode } from "preact";
import { Card } from "../board/Speech.tsx";
import { before } from "../desk/history.ts";
import { phrase } from "../engine/phrase.ts";
import type { Explanation } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Slider } from "../ui/Slider.tsx";
import { capitalised, said, say } from "../ui/words.ts";
import { type Advice, offersMove, STRONGEST, slideOf, stronger, weaker } from "./advice.ts";
import type { Coaching } from "./useCoach.ts";
import type { Game } from "./useGame.ts";

interface Props<Kind> {
  advice: Advice & { kind: Kind };
  coach: Coaching;
  game: Game;
}

/** This many letters fit above the buttons on the least of phones. */
const LETTERS_IN_BRIEF = 125;

/** It is the same at every strength and step of one hint, so that the buttons stay where they are. */
export function isLong(advice: Advice): boolean {
  if (advice.kind !== "hint") return advice.kind === "explanation";
  const { hint } = advice;
  if (!offersMove(hint)) return said(hint.text).length > LETTERS_IN_BRIEF;
  for (let one: Advice | undefined = { ...advice, strength: 1, shown: 0 }; one?.kind === "hint"; ) {
    if (wordsOf(one)[1].length > LETTERS_IN_BRIEF) return true;
    one = stronger(one);
  }
  return false;
}

export function Dismiss({ coach }: { coach: Coaching }): VNode {
  return (
    <Button
      icon="close"
      label={coach.isExplaining ? say("back-to-game") : say("close")}
      look="quiet bare away"
      shortcut="Esc"
      onClick={coach.dismiss}
    />
  );
}

export function HintCard(props: Props<"hint">): VNode {
  const { advice, coach } = props;
  const { hint } = advice;
  if (hint.hint === "mistake") return <MistakeCard {...props} />;
  if (!offersMove(hint)) {
    return (
      <Card buttons={<Dismiss coach={coach} />}>
        <p>{said(hint.text)}</p>
      </Card>
    );
  }
  const [title, text, more] = wordsOf(advice);
  const isAllSaid = !stronger(advice);
  const buttons = (
    <>
      <Button
        icon="back"
        label={say("hint-back")}
        look="bare"
        shortcut="Shift+H"
        isDisabled={!weaker(advice)}
        onClick={coach.hintBack}
      />
      <Button
        label={more}
        look={isAllSaid ? "half" : "primary half"}
        shortcut={isAllSaid ? undefined : "H"}
        isDisabled={isAllSaid}
        onClick={coach.hint}
      />
      <Button
        label={say("card-make")}
        look={isAllSaid ? "primary half" : "half"}
        shortcut={isAllSaid ? "H" : undefined}
        isDisabled={advice.strength < STRONGEST}
        onClick={coach.makeMove}
      />
      <Dismiss coach={coach} />
    </>
  );
  return (
    <Card buttons={buttons}>
      <h2 class={headingLook(advice)}>{title}</h2>
      <p>{text}</p>
    </Card>
  );
}

/** Inside a what-if, the heading has the colour of what is supposed. */
function headingLook(advice: Advice): string | undefined {
  return slideOf(advice)?.supposed.length ? "supposed" : undefined;
}

function MistakeCard({ advice: { hint }, coach, game }: Props<"hint">): VNode {
  const [move = ""] = hint.moves;
  const remove = () => game.change(() => ({ add: [], remove: [move] }));
  const goBack = () => game.travel((history) => before(history, move));
  const buttons = (
    <>
      <Button label={say("mistake-remove")} look="primary" onClick={remove} />
      <Button label={say("mistake-rewind")} onClick={goBack} />
      <Dismiss coach={coach} />
    </>
  );
  return (
    <Card buttons={buttons}>
      <h2 class="bad">
        <Icon name="warning" /> {say("first-mistake")}
      </h2>
      <p>{said(hint.text)}</p>
    </Card>
  );
}

function wordsOf(advice: Advice & { kind: "hint" }): [title: string, text: string, more: string] {
  const { hint, strength, shown } = advice;
  const { length } = hint.slides;
  const step = slideOf(advice);
  if (step) {
    const title =
      step.technique === "what-if"
        ? say("card-what-if", { step: shown + 1, steps: length })
        : say("card-step", { step: shown + 1, steps: length });
    return [length === 1 ? say("card-move") : title, said(step.text), say("card-go-on")];
  }
  if (strength === STRONGEST) return [say("card-move"), said(hint.text), say("card-go-on")];
  if (length === 0) {
    return [say("card-stalled"), say("ending", { ending: "stalled" }), say("card-show-any")];
  }
  const [where, idea] = [said(hint.where ?? ""), said(hint.idea ?? "")];
  // A long idea leaves no room to repeat the place, which the board still shows.
  return strength === 1
    ? [say("card-where"), where, say("card-show-idea")]
    : [
        say("card-idea"),
        idea.length > LETTERS_IN_BRIEF ? idea : `${where} ${idea}`,
        say("card-show-move"),
      ];
}

export function ExplanationCard(props: Props<"explanation">): VNode {
  const { advice, coach } = props;
  const { explanation, shown } = advice;
  const { slides, ending } = explanation;
  const step = slides[shown];
  const buttons = (
    <>
      <Button
        icon="back"
        label={say("previous-step")}
        look="bare"
        isDisabled={shown === 0}
        onClick={() => coach.turn(-1)}
      />
      <Button
        icon="next"
        label={say("next-step")}
        look="primary bare"
        isDisabled={!step}
        onClick={() => coach.turn(1)}
      />
      <Slider
        label={say("step")}
        value={shown}
        max={slides.length}
        shown={step ? say("step-of", { step: shown + 1, steps: slides.length }) : say("step-end")}
        onChange={(to) => coach.turn(to - shown)}
      />
      <Dismiss coach={coach} />
    </>
  );
  return (
    <Card buttons={buttons}>
      <h2 class={headingLook(advice)}>
        {step
          ? capitalised(phrase("technique", { technique: step.technique }))
          : say("explanation-end")}
      </h2>
      <p>{step ? said(step.text) : say("ending", { ending })}</p>
      {shown === 0 && <Start explanation={explanation} onRestart={coach.explainAll} />}
    </Card>
  );
}

/** Where the explanation starts, if the player might expect otherwise. */
function Start(props: { explanation: Explanation; onRestart(): void }): VNode | null {
  if (props.explanation.has_mistake) return <p class="aside">{say("explain-has-mistake")}</p>;
  if (props.explanation.start.length === 0) return null;
  return (
    <p class="aside">
      {say("explain-from-here")} <Button label={say("explain-all")} onClick={props.onRestart} />
    </p>
  );
}
