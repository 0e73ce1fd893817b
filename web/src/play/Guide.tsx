/** The guided puzzle: one of each thing that a player does. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Picture } from "../board/picture.ts";
import { Card } from "../board/Speech.tsx";
import { phrase } from "../engine/phrase.ts";
import type { Phrase } from "../engine/protocol.ts";
import { attempt } from "../ui/storage.ts";
import { said, say } from "../ui/words.ts";
import type { Coaching } from "./useCoach.ts";

/** The contest's example, with three dominoes left to lay. The steps' words name its cells. */
export const GUIDED_PUZZLE =
  "sd1-C5A3D9I4A9E5A2C6I1-33-6A4r43A6d51A7r96B2r19B4r78B7r42B9d75C1d14C2d29C3r26C7r36D3d84D6d99D7r87E1d43E2d91E4d82E7r54E9d15F3d43F5r27F7r68G2d55G4r97G6d13G7d41G8d26G9d97H3r38H5d21I2r36I6r57I8r8";

interface Step {
  text: Phrase;
  cells: string[];
  isDone(coach: Coaching): boolean;
}

const has = (move: string) => (coach: Coaching) => coach.picture.moves.includes(move);

const STEPS: Step[] = [
  { text: phrase("guide-write"), cells: ["A1"], isDone: has("A1=8") },
  { text: phrase("guide-join"), cells: ["A1", "B1"], isDone: has("A1-B1") },
  { text: phrase("guide-clash"), cells: ["B1"], isDone: has("B1=6") },
  { text: phrase("guide-tray"), cells: ["B1"], isDone: has("B1=3") },
  { text: phrase("guide-hint"), cells: [], isDone: ({ advice }) => advice?.kind === "hint" },
  { text: phrase("guide-end"), cells: [], isDone: () => false },
];

const FINISHED = "tilefold.guided";

export function finishGuide(): void {
  attempt(() => localStorage.setItem(FINISHED, "1"));
}

export function hasFinishedGuide(): boolean {
  return attempt(() => localStorage.getItem(FINISHED)) !== null;
}

/** The step that the player is at, and the cells that it points to. It never goes back. */
export function useGuide(coach: Coaching): [step: number, cells: string[]] {
  const step = useRef(0);
  // The explanation's moves are not the player's.
  while (!coach.isExplaining && STEPS[step.current]?.isDone(coach)) step.current++;
  return [step.current, STEPS[step.current]?.cells ?? []];
}

interface Props {
  step: number;
  picture: Picture;
  notice: Phrase | undefined;
}

export function GuideCard({ step, picture, notice }: Props): VNode {
  const [clash] = picture.review?.clashes ?? [];
  return (
    <Card>
      <h2>{say("guide-step", { step: step + 1, steps: STEPS.length })}</h2>
      <p>
        {(notice ?? clash) && <span class="bad">{said(notice ?? clash?.text ?? "")} </span>}
        {said(STEPS[step]?.text ?? "")} <a href="#play">{say("guide-skip")}</a>
      </p>
    </Card>
  );
}
