import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Shape } from "../engine/protocol.ts";
import { dotOf, viewOf } from "./camera.ts";
import { FLAT, foldScene } from "./foldScene.ts";
import { middleOf } from "./geometry.ts";
import { Sketch } from "./Sketch.tsx";
import { dimensionOf } from "./shapes.ts";

const FROM_ABOVE = { yaw: 0, pitch: Math.PI / 2 };

export function Thumbnail({ shape }: { shape: Shape }): VNode | null {
  return useMemo(() => {
    if (!shape.stage) return null;
    const isPlane = dimensionOf(shape) === 2;
    const whole = foldScene(shape, shape.stage, FLAT);
    // The faces between two cubes never show.
    const faces = whole.faces.filter(({ adds }) => adds || isPlane);
    const middle = middleOf(faces.flatMap(({ corners }) => corners));
    const scene = { ...whole, faces, middle, bars: [] };
    const orbit = { ...shape.stage.camera, ...(isPlane ? FROM_ABOVE : {}), zoom: 1 };
    const corners = viewOf(scene, orbit).faces.flatMap(({ corners }) => corners.flatMap(dotOf));
    const zoom = 1 / Math.max(...corners.map(Math.abs));
    return <Sketch view={viewOf(scene, { ...orbit, zoom })} />;
  }, [shape]);
}
