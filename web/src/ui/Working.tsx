import type { VNode } from "preact";
import { Button } from "./Button.tsx";
import { inSight } from "./inSight.ts";
import { said, say, sentence } from "./words.ts";
import type { Task } from "./work.ts";

/** A task's progress with a way to cancel it, or why it failed. */
export function Working({ task }: { task: Task }): VNode | null {
  if (task.error) {
    return (
      <div ref={inSight} class="error refusal">
        <p role="alert">{sentence(task.error)}</p>
        <Button icon="close" label={say("dismiss")} look="quiet bare" onClick={task.cancel} />
      </div>
    );
  }
  if (!task.doing) return null;
  return (
    <p class="working" role="status">
      <progress aria-label={said(task.doing)} />
      <span>{said(task.doing)}…</span>
      <Button label={say("cancel")} onClick={task.cancel} />
    </p>
  );
}
