// Small changes to a reader's text, so that it runs as people write it. None moves a line.

/**
 * Takes the exports out of a module, which leaves a plain script:
 *
 *     export function start() {}      function start() {}
 *     export default loop;            ticklab$default = loop;
 *     export { start, stop };
 *
 * @param {string} code
 */
export function withoutExports(code) {
  if (!/\bexport\b/.test(code) || compiles(code)) return code;
  return code
    .replace(/(^|[;}])([ \t]*)export\s*\{[^}]*\}(?!\s*from\b)/gm, (all, end) => end + all.replace(/[^\n]/g, ""))
    .replace(
      /(^|[;}])([ \t]*)export[ \t]+default[ \t]+(?=(async\s+)?function[\s*]+\w|class\s+(?!extends\b)\w)/gm,
      "$1$2",
    )
    .replace(/(^|[;}])([ \t]*)export[ \t]+default\b/gm, "$1$2;globalThis.ticklab$$default =")
    .replace(/(^|[;}])([ \t]*)export[ \t]+(?=(async|function|class|const|let|var)\b)/gm, "$1$2");
}

/** @param {string} code */
function compiles(code) {
  try {
    Function(code);
    return true;
  } catch {
    return false;
  }
}

/**
 * Lets the runtime see the calls of a loop's own update, draw and render. It puts a call of
 * ticklab$adopt before the first line, where declared functions already exist, and hands it a
 * way to replace each. A constant becomes a variable, so that it can be replaced once it is set.
 *
 * @param {string} code
 */
export function withOwnFunctionsSeen(code) {
  if (!/^\s*(async\s+)?(function|const|let|var)\s+update\b/m.test(code)) return code;
  const isStrict = /^(\s|\/\/.*|\/\*([^*]|\*(?!\/))*\*\/)*["']use strict["']/.test(code);
  const replacers = ["update", "draw", "render"].map((name) => `${name}: (wrap) => { ${name} = wrap(${name}); }`);
  const variables = code.replace(/^const(\s+(update|draw|render)\s*=)/gm, "let$1");
  return `${isStrict ? '"use strict";' : ""}ticklab$adopt({ ${replacers.join(", ")} });${variables}`;
}

/**
 * Whether the code has the comment by which a game says that it counts in ms.
 * @param {string} code
 */
export const countsInMs = (code) => /(\/\/|\/\*)\s*ticklab-ms\b/.test(code);

/**
 * Whether the code sets module.exports without asking if there is one. Code that asks has another way for a page.
 * @param {string} code
 */
export const needsModule = (code) => /\bmodule\.exports\b/.test(code) && !/\btypeof\s+(module|exports)\b/.test(code);
