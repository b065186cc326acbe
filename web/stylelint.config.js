import manifest from "./package.json" with { type: "json" };

export default {
  extends: "stylelint-config-standard",
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    // The first knows each property and function, from MDN. The second knows syntax such as nesting, from caniuse.
    // What is allowed by name does no harm where it is missing. Safari needs `-webkit-user-select` as well.
    "plugin/browser-compat": [
      true,
      {
        browserslist: manifest.browserslist,
        allow: { partialImplementation: true, prefix: false, features: ["properties.-webkit-tap-highlight-color", "properties.user-select"] },
      },
    ],
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: ["css-touch-action"] }],
    // The style sheets have one rule a line.
    "declaration-block-single-line-max-declarations": null,
    // It compares selectors that can never match one element.
    "no-descending-specificity": null,
    // The standard rules ask for what Safari 15.4 lacks: ranges in media queries, and no prefixes.
    "media-feature-range-notation": "prefix",
    "property-no-vendor-prefix": null,
  },
};
