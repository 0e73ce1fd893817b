import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Shape } from "../engine/protocol.ts";
import { dotOf, viewOf } from "./camera.ts";
import { FLAT, foldScene } from "./foldScene.ts";
import { middleOf } from "./geometry.ts";
import { paint } from "./painter.ts";
import { dimensionOf } from "./shapes.ts";

const FROM_ABOVE = { yaw: 0, pitch: Math.PI / 2 };

/** Hundreds of canvases would take too much memory, so this one paints them all. */
const canvas = document.createElement("canvas");

export function Thumbnail({ shape, pixels = 256 }: { shape: Shape; pixels?: number }): VNode {
  const picture = useMemo(() => pictureOf(shape, pixels), [shape]);
  return picture ? <img class="thumbnail" src={picture} alt="" /> : <span class="thumbnail" />;
}

function pictureOf(shape: Shape, pixels: number): string | undefined {
  if (!shape.stage) return undefined;
  const isPlane = dimensionOf(shape) === 2;
  const whole = foldScene(shape, shape.stage, FLAT);
  // The faces between two cubes never show.
  const faces = whole.faces.filter(({ adds }) => adds || isPlane);
  const scene = { ...whole, faces, middle: middleOf(faces.flatMap(({ corners }) => corners)) };
  const orbit = { ...shape.stage.camera, ...(isPlane ? FROM_ABOVE : {}), zoom: 1 };
  const corners = viewOf(scene, orbit).faces.flatMap(({ corners }) => corners.flatMap(dotOf));
  const zoom = 1 / Math.max(...corners.map(Math.abs));
  Object.assign(canvas, { width: pixels, height: pixels });
  paint(canvas, viewOf(scene, { ...orbit, zoom }));
  return canvas.toDataURL();
}
