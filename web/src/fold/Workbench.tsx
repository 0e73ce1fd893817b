/** Building a shape while it lies flat, and folding it. */

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Work } from "../desk/useWork.ts";
import type { Coordinates, Shape, Staging } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { useShortcuts } from "../ui/keys.ts";
import { UndoRedo } from "../ui/UndoRedo.tsx";
import { say } from "../ui/words.ts";
import { firstOrbitOf } from "./camera.ts";
import { FoldControls } from "./FoldControls.tsx";
import { around, foldScene } from "./foldScene.ts";
import { Stage } from "./Stage.tsx";
import type { Face } from "./scene.ts";
import { dimensionOf, facetAfter } from "./shapes.ts";
import type { Picking } from "./Tags.tsx";
import { Turns, UNTURNED } from "./Turns.tsx";
import { useFoldTime } from "./useFoldTime.ts";

type Tool = "add" | "remove";

interface Props {
  work: Work;
  shape: Shape;
  stage: Staging;
  isStale: boolean;
  picking: Picking;
  /** For a class: a tap points at a cell, and builds nothing. */
  isProjected: boolean;
}

export function Workbench({ work, shape, stage, isStale, picking, isProjected }: Props): VNode {
  const { edit, step, canStep } = work;
  const [{ cells }, { picked, pick }] = [shape, picking];
  useShortcuts(({ key }) => (key === "Escape" && !isProjected ? () => pick(undefined) : undefined));
  const fold = useFoldTime(shape);
  const [tool, setTool] = useState<Tool>("add");
  const [degrees, setDegrees] = useState(UNTURNED);
  const [aim, setAim] = useState<Face | undefined>(undefined);
  const [pointed, point] = useState<Coordinates | undefined>(undefined);
  const dimension = dimensionOf(shape);
  const isPlane = dimension === 2;
  const isFlat = fold.time === 0;
  // Sticks are built only by typing.
  const hasTools = !isProjected && dimension > 1;

  function build(next: Coordinates[]): void {
    setAim(undefined);
    edit(() => next.map(String));
  }

  function tap(faces: Face[], isOther: boolean): void {
    const { adds, removes } = faces[0] ?? {};
    if (isStale) return;
    if (isProjected) {
      const under = [...new Set(faces.map(({ removes }) => removes))];
      point(under[under.indexOf(pointed) + 1]);
    } else if (!isFlat || faces.length === 0) {
      pick(facetAfter(picked, faces));
    } else if (tool === "add" && !isOther) {
      if (adds && !shape.is_full) build([...cells, adds]);
    } else if (removes && cells.length > 1) {
      build(cells.filter((cell) => cell !== removes));
    }
  }

  const isAdding = hasTools && isFlat && tool === "add";
  const ghost = isAdding && !isPlane ? aim?.adds : undefined;
  const scene = useMemo(() => {
    const ghosts = isAdding && isPlane ? around(cells) : ghost ? [ghost] : [];
    const turns = dimension < 3 ? [] : degrees.map((angle) => (angle * Math.PI) / 180);
    const marked = isProjected ? { pointed } : { picked };
    return foldScene(shape, stage, { time: fold.time, turns, ghosts, ...marked });
  }, [shape, fold.time, degrees, isAdding, String(ghost), picked, pointed, isProjected]);

  const cell = isPlane ? "square" : "cube";
  const toAdd = shape.is_full ? say("build-no-more") : say("build-add", { cell });
  const toBuild = tool === "remove" ? say("build-remove", { cell }) : toAdd;
  return (
    <>
      <Stage
        scene={scene}
        subject={shape}
        label={say("stage-shape")}
        description={say("shape-cells", { count: cells.length })}
        firstOrbit={firstOrbitOf(stage, dimension)}
        picking={picking}
        onTap={tap}
        onHover={(face) => String(face?.adds) === String(aim?.adds) || setAim(face)}
      />
      <FoldControls fold={fold} isIdle={!shape.folding} />
      {hasTools && (
        <>
          <div class="row building">
            <Choice<Tool>
              label={say("tool")}
              options={[
                { value: "add", label: say("tool-add"), icon: "add" },
                { value: "remove", label: say("tool-remove"), icon: "remove" },
              ]}
              chosen={tool}
              onChoose={(chosen) => {
                setTool(chosen);
                fold.set(0);
                setDegrees(UNTURNED);
              }}
            />
            <UndoRedo canStep={canStep} step={step} />
            <Button
              icon={cell}
              label={say("build-afresh", { cell })}
              look="bare"
              onClick={() => work.replace([isPlane ? "0,0" : "0,0,0"])}
            />
          </div>
          <p class="caption steady">
            {say("drag-to-turn")} {isFlat ? toBuild : say("build-unfold")}
          </p>
        </>
      )}
      {hasTools && !isPlane && <Turns degrees={degrees} onTurn={setDegrees} />}
    </>
  );
}
