import js from "@eslint/js";
import parser from "@typescript-eslint/parser";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import compat from "./eslint-compat.js";

const SOURCE = ["page/**/*.js", "app/**/*.js"];

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { ...esx.configs["flat/restrict-to-es2022"], files: SOURCE },
  {
    files: SOURCE,
    languageOptions: {
      globals: globals.browser,
      parser,
      parserOptions: { project: true, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { compat },
    rules: {
      "compat/browser-apis": "error",
      // Safari has the rest of ES2022 since 15.4, but these only since 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // In Safari, a module that awaits can fail when two others import it.
      "es-x/no-top-level-await": "error",
    },
  },
  // The build puts the last two in front of the workers' code.
  { files: ["app/workers/*.js"], languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly", RELEASE: "readonly" } } },
];
