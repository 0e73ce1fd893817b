import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  label: string;
  icon?: IconName;
  /** Classes: `primary`, `quiet`, `bare` to hide the label, `tight` to hide it on a phone. */
  look?: string;
  shortcut?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  /** A double tap counts as one. */
  isOnce?: boolean;
  onClick(): void;
}

export function Button(props: Props): VNode {
  const { label, icon, look, shortcut, isPressed, isDisabled, isOnce, onClick } = props;
  return (
    <button
      type="button"
      class={look}
      title={shortcut ? `${label} (${shortcut})` : icon && label}
      aria-pressed={isPressed}
      // Not `disabled`, which would drop the keyboard's focus after a last undo.
      aria-disabled={isDisabled}
      data-once={isOnce}
      onClick={() => isDisabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}
