/** A view for a class. It fills the screen where the browser allows, and else the window. */

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { type Action, useShortcuts } from "../ui/keys.ts";
import { say } from "../ui/words.ts";

export interface Projector {
  isOn: boolean;
  toggle(): void;
}

export function ProjectorButton({ isOn, toggle }: Projector): VNode {
  return (
    <Button
      icon={isOn ? "close" : "project"}
      label={isOn ? say("project-end") : say("project")}
      look="bare projector"
      onClick={toggle}
    />
  );
}

interface Remote {
  back: Action;
  next: Action;
  up?: Action;
  down?: Action;
}

/** The keys of a presenter's remote. Some send Page Up and Page Down, and others Left and Right. */
export function useRemote({ back, next, up, down }: Remote): void {
  const actions = {
    PageUp: back,
    ArrowLeft: back,
    PageDown: next,
    ArrowRight: next,
    ArrowUp: up,
    ArrowDown: down,
  };
  useShortcuts(({ key, altKey, ctrlKey, metaKey, repeat, defaultPrevented }) => {
    const action = actions[key as keyof typeof actions];
    if (!action || altKey || ctrlKey || metaKey || defaultPrevented) return undefined;
    return repeat ? () => {} : action;
  });
  useLayoutEffect(() => {
    // A stage or a slider that was only dragged must not keep the arrows.
    const letGo = () =>
      document.querySelector<HTMLElement>("main :is(.stage, input):focus")?.blur();
    addEventListener("click", letGo);
    return () => removeEventListener("click", letGo);
  }, []);
}

export function useProjector(): Projector {
  const [isOn, setOn] = useState(false);
  useShortcuts(({ key }) => (isOn && key === "Escape" ? () => setOn(false) : undefined));
  useLayoutEffect(() => {
    if (!isOn) return;
    // An iPhone has no such call.
    document.documentElement.requestFullscreen?.().catch(() => {});
    const follow = () => document.fullscreenElement || setOn(false);
    document.addEventListener("fullscreenchange", follow);
    return () => {
      document.removeEventListener("fullscreenchange", follow);
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    };
  }, [isOn]);
  return { isOn, toggle: () => setOn(!isOn) };
}
