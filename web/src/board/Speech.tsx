/** The one place where a view with a board speaks. It is always in sight, and has one size. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phrase } from "../engine/protocol.ts";
import { said, say } from "../ui/words.ts";

interface Props {
  /** On a small screen it also takes the place of this. */
  covers?: "pad" | "tray";
  warning: Phrase | undefined;
  children: ComponentChildren;
}

export function Speech({ covers, warning, children }: Props): VNode {
  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // A button that has done its job is gone, and would take the keyboard's place with it.
    if (hadFocus && document.activeElement === document.body)
      section.current?.focus({ preventScroll: true });
  });
  return (
    <section
      ref={section}
      class="speech"
      data-covers={covers}
      aria-label={say("advice")}
      aria-live="polite"
      tabIndex={-1}
    >
      {warning && <p class="aside">{said(warning)}</p>}
      {children}
    </section>
  );
}

/** A text, which scrolls if it is long, and under it buttons, which stay. */
export function Card(props: { children: ComponentChildren; buttons?: ComponentChildren }): VNode {
  const words = useRef<HTMLDivElement>(null);
  const read = useRef("");
  useLayoutEffect(() => {
    const text = words.current?.textContent ?? "";
    if (text !== read.current) words.current?.scrollTo(0, 0);
    read.current = text;
  });
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls */}
      <div ref={words} class="words" tabIndex={0}>
        {props.children}
      </div>
      {props.buttons && <div class="row">{props.buttons}</div>}
    </>
  );
}
