import type { VNode } from "preact";

/** Strokes on a square of 24. */
const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4.5 4.5L19 7",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5",
  close: "M6 6l12 12M18 6L6 18",
  cube: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  digit: "M9 8l4-3v14M9 19h8",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  erase: "M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
  explain: "M9 6h11M9 12h11M9 18h11M4.5 6h0M4.5 12h0M4.5 18h0",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17h0",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  join: "M5.5 7h13A2.5 2.5 0 0121 9.5v5a2.5 2.5 0 01-2.5 2.5h-13A2.5 2.5 0 013 14.5v-5A2.5 2.5 0 015.5 7M12 10v4",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  next: "M9 5l7 7-7 7",
  open: "M3 6h6l2 2.5h10V19H3z",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M8 5l11 7-11 7z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  project: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  redo: "M15 5l5 5-5 5M20 10H9.5a4.75 4.75 0 000 9.5H13",
  remove: "M5 12h14",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20",
  set: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  shelf: "M3 20h18M6 20V7h3v13M9 20V4h3v16M14.5 7.5l3-.8 3 12.5",
  single: "M12 5a7 7 0 100 14 7 7 0 000-14",
  square: "M5 5h14v14H5z",
  undo: "M9 5l-5 5 5 5M4 10h10.5a4.75 4.75 0 010 9.5H11",
  wall: "M12 4v16M3 8h5v8H3M21 8h-5v8h5",
  warning: "M12 4l9 16H3zM12 10v4M12 17h0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
