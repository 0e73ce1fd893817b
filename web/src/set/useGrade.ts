import { useState } from "preact/hooks";
import { GRADES } from "../board/grades.ts";
import { attempt } from "../ui/storage.ts";

const KEY = "tilefold.grade";

/** The grade that Complete is to make, or "" for any. The browser remembers it. */
export function useGrade(): [grade: string, choose: (grade: string) => void] {
  const [grade, setGrade] = useState(() => attempt(() => localStorage.getItem(KEY)) ?? "");
  function choose(wanted: string): void {
    attempt(() => localStorage.setItem(KEY, wanted));
    setGrade(wanted);
  }
  return [GRADES.includes(grade) ? grade : "", choose];
}
