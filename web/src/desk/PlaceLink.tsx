import type { ComponentChildren, VNode } from "preact";
import { type Address, go } from "./address.ts";

interface Props {
  to: Address;
  look?: string;
  /** It is the page on show, so there is nowhere to go. */
  isCurrent?: boolean;
  onGone?(): void;
  children: ComponentChildren;
}

/** A link that leads to the work itself, with its history. In a new tab it opens as any link does. */
export function PlaceLink({ to, look, isCurrent, onGone, children }: Props): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) go(to);
    onGone?.();
  }

  return (
    <a class={look} href={to.hash} aria-current={isCurrent ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}
