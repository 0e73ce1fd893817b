/** The cube's 11 nets, as large as the screen allows. */

import type { VNode } from "preact";
import { netLink } from "../links.ts";
import { say } from "../ui/words.ts";
import { useLoaded } from "../ui/work.ts";
import { ProjectorButton, useProjector } from "./projector.tsx";
import { netsOf } from "./shapes.ts";
import { Thumbnail } from "./Thumbnail.tsx";

export function CubeNets(): VNode {
  const nets = useLoaded(() => netsOf(3), []).value ?? [];
  const projector = useProjector();
  return (
    <main class={projector.isOn ? "cube-nets enlarged" : "cube-nets"}>
      <div class="row spread">
        <h1>{say("about-cube-title")}</h1>
        <ProjectorButton {...projector} />
      </div>
      <ul class="thumbnails">
        {nets.map((net, index) => (
          <li key={net.cells.join()}>
            <a href={netLink(index + 1, 3)}>
              <Thumbnail shape={net} pixels={512} />
              {say("net-numbered", { number: index + 1 })}
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
