import { defineConfig } from "vite";

export default defineConfig({
  // The built page works from any folder of any static host.
  base: "./",
  // The example specs and the package lie outside this folder.
  server: { fs: { allow: [".", "../examples", "../bindings/js"] } },
});
