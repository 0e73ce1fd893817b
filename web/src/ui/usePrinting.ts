import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the page is being laid out for paper. */
export function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const follow = ({ type }: Event) => setPrinting(type === "beforeprint");
    const events = ["beforeprint", "afterprint"];
    for (const event of events) addEventListener(event, follow);
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  }, []);
  return isPrinting;
}
