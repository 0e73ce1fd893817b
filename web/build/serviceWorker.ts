/** Building `sw.js`, with the list of this release's files inside it. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";

export function serviceWorker(web: string): Plugin {
  return {
    name: "tilefold-service-worker",
    async writeBundle({ dir = "" }) {
      const assets = readdirSync(join(dir, "assets")).map((name) => `assets/${name}`);
      const files = ["index.html", ...readdirSync(join(web, "public")), ...assets].map((url) => {
        const revision = createHash("sha256")
          .update(readFileSync(join(dir, url)))
          .digest("base64");
        // So that a host caught between two releases cannot get a mixture into the cache.
        // A host may add to the page itself, so that is known by the script that it names.
        return url === "index.html"
          ? { url, revision }
          : { url, revision, integrity: `sha256-${revision}` };
      });
      const script = assets.find((name) => /^assets\/index-.*\.js$/.test(name));
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: {
          FILES: JSON.stringify(files),
          SCRIPT: JSON.stringify(script),
          "process.env.NODE_ENV": '"production"',
        },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: join(web, "src", "sw.ts"),
            formats: ["iife"],
            name: "sw",
            fileName: () => "sw.js",
          },
        },
      });
    },
  };
}
