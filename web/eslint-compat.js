// An ESLint rule: the page uses only what MDN says that every browser of `browserslist` has.
// The published plugins miss static or inherited members, such as `AbortSignal.timeout` and `div.checkVisibility`.

import mdn from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";

const MDN_NAMES = { ios_saf: "safari_ios" };
/** Each browser's oldest version. The list has the newest first, and a later entry wins. */
const OLDEST = new Map(browserslist(undefined, { path: import.meta.dirname }).map((browser) => browser.split(" ")));
const INTERFACES = { ...mdn.javascript.builtins, ...mdn.api };

function versionNumber(version) {
  const [major, minor = 0] = version.replace("≤", "").split(/[.-]/);
  return major * 100 + Number(minor);
}

function has(feature, browser, version) {
  const isReached = (other) => typeof other === "string" && versionNumber(other) <= versionNumber(version);
  const entries = [feature.__compat.support[MDN_NAMES[browser] ?? browser]].flat();
  const plain = entries.filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name);
  return plain.some((entry) => isReached(entry.version_added) && !isReached(entry.version_removed));
}

function lookUp(owner, member) {
  const feature = INTERFACES[owner]?.[member];
  return feature?.__compat ? feature : undefined;
}

function globalFeature(name) {
  return Object.hasOwn(INTERFACES, name) ? INTERFACES[name] : lookUp("Window", name);
}

/** The names of a type and of all that it extends, nearest first. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name.replace(/^Readonly|Constructor$/, ""), ...bases.flatMap(lineage)];
}

function create(context) {
  const { program, getTypeAtLocation } = context.sourceCode.parserServices;
  const checker = program.getTypeChecker();

  function check(node, feature) {
    // `navigator.share?.()` asks first.
    const isAsked = node.parent.optional && node.parent.property !== node;
    if (!feature || isAsked) return;
    const lacking = [...OLDEST].filter(([browser, version]) => !has(feature, browser, version));
    if (lacking.length === 0) return;
    const browsers = lacking.map((browser) => browser.join(" ")).join(", ");
    context.report({ node, message: `${(node.property ?? node.key ?? node).name} is missing in ${browsers}.` });
  }

  function checkMember(node, object, { name }) {
    if (node.computed) return;
    const owners = lineage(checker.getApparentType(getTypeAtLocation(object).getNonNullableType()));
    const asStatic = lookUp((object.property ?? object).name, `${name}_static`);
    const asGlobal = owners.includes("Window") || object.name === "globalThis" ? globalFeature(name) : undefined;
    check(node, asStatic ?? asGlobal ?? owners.map((owner) => lookUp(owner, name)).find(Boolean));
  }

  return {
    MemberExpression: (node) => checkMember(node, node.object, node.property),
    "ObjectPattern > Property": (node) => checkMember(node, node.parent, node.key),
    Program() {
      const { variables } = context.sourceCode.scopeManager.globalScope;
      for (const { identifier } of variables.flatMap((variable) => variable.references)) {
        if (identifier.parent.operator !== "typeof") check(identifier, globalFeature(identifier.name));
      }
    },
  };
}

export default { rules: { "browser-apis": { create } } };
