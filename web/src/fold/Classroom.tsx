/** The lesson and the quizzes. A remote goes from one to the next, and the full screen lasts. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Address, go } from "../desk/address.ts";
import type { Place } from "../links.ts";
import { Lesson } from "./Lesson.tsx";
import { useProjector } from "./projector.tsx";
import { Quiz } from "./Quiz.tsx";

interface Props {
  address: Address;
  place: Extract<Place, { view: "lesson" | "quiz" }>;
}

export function Classroom({ address, place }: Props): VNode {
  const projector = useProjector();
  // The places that the remote has left, so that one press too many can be taken back.
  const left = useRef<Address[]>([]).current;
  function goOn(link: string): void {
    left.push(address);
    location.assign(link);
  }

  const shared = { address, projector, goOn };
  if (place.view === "lesson") return <Lesson {...shared} step={place.step} />;
  const goBack = () => {
    const last = left.pop();
    if (last) go(last);
  };
  return <Quiz key={address.id + address.hash} {...shared} {...place} goBack={goBack} />;
}
