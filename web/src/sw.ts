/** The service worker. It holds every file of one release, and takes over once it has them all. */

import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const FILES: Parameters<typeof precacheAndRoute>[0];
declare const SCRIPT: string;
declare const skipWaiting: () => void;

addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith("/index.html");
      const isOurs = !isPage || (await response.clone().text()).includes(SCRIPT);
      return response.ok && isOurs ? response : null;
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
addEventListener("install", () => skipWaiting());
