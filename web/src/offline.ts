/** Keeping the hosted page for when there is no network. */

export function keepOffline(): void {
  // There is none on a page from disk, or on one served by plain HTTP to another machine.
  const { serviceWorker } = navigator;
  if (!serviceWorker || import.meta.env.MODE === "single") return;
  serviceWorker.register("./sw.js").catch(() => {});
  // A new release has taken this one's files away. All that is on show is in the address and the
  // saves, so it starts at the next link, where no move is under way.
  serviceWorker.addEventListener("controllerchange", () =>
    addEventListener("hashchange", () => location.reload()),
  );
}
