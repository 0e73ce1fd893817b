import type { VNode } from "preact";
import { say } from "../ui/words.ts";
import { WALL_KEY } from "./useKeys.ts";

/** A table of things to do, each by the pointer and by the keyboard. */
export function Ways({ ways }: { ways: string[] }): VNode {
  return (
    <table class="ways">
      <thead>
        <tr>
          <th scope="col">{say("help-to")}</th>
          <th scope="col">{say("help-pointer")}</th>
          <th scope="col">{say("help-keyboard")}</th>
        </tr>
      </thead>
      <tbody>
        {ways.map((way) => (
          <tr key={way}>
            <th scope="row">{say("way-to", { way })}</th>
            <td>{say("way-by-pointer", { way })}</td>
            <td>{say("way-by-keys", { way, modifier: WALL_KEY })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
