import js from "@eslint/js";
import globals from "globals";

// The page's scripts are joined into one, after miniquad's loader.
const shared = "canvas importObject wasm_memory wasm_exports into_sapp_keycode load miniquad_add_plugin element storageServices fileServices inputServices addressServices";

export default [
  js.configs.recommended,
  {
    files: ["assets/web/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...Object.fromEntries(shared.split(" ").map((name) => [name, "readonly"])) },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
