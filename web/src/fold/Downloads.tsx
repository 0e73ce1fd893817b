/** The library's own models, as files. */

import type { VNode } from "preact";
import { slow } from "../engine/engine.ts";
import { phrase } from "../engine/phrase.ts";
import type { Shape } from "../engine/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { Working } from "../ui/Working.tsx";
import { say } from "../ui/words.ts";
import { useTask } from "../ui/work.ts";
import { dimensionOf, numberOf, textOf } from "./shapes.ts";

/** In millimetres. */
const SIZE = 10;
const CLEARANCE = 0.3;

export function Downloads({ shape, tiling }: { shape: Shape; tiling: boolean }): VNode {
  const task = useTask();
  const cube = dimensionOf(shape) === 2 ? "cube" : "tesseract";
  const mirrored = shape.is_mirrored ? "-mirrored" : "";
  const name = numberOf(shape) ? `${cube}-net-${numberOf(shape)}${mirrored}` : "shape";

  function download(format: string, measures: [number, number] | null): void {
    const { cells } = shape;
    task.start(
      phrase("making-model"),
      (signal) => slow.ask("model", { shape: textOf(cells), tiled: tiling, measures }, signal),
      (file) => saveFile(file, `${name}${tiling ? "-tiling" : ""}.${format}`),
    );
  }

  return (
    <section>
      <h2>{say("download")}</h2>
      <div class="row">
        <Button
          icon="download"
          label={say("download-stl")}
          isOnce
          onClick={() => download("stl", [SIZE, tiling ? CLEARANCE : 0])}
        />
        <Button
          icon="download"
          label={say("download-glb")}
          isOnce
          onClick={() => download("glb", null)}
        />
      </div>
      <p class="aside">
        {tiling
          ? say("printed-with-play", { size: SIZE, play: CLEARANCE })
          : say("printed-size", { size: SIZE })}
      </p>
      <Working task={task} />
    </section>
  );
}
