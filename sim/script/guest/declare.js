// What a scene declares as it loads: its controls, by param, and its canvas, by size.
// sim/script/declare.go reads the lines that this writes.

/**
 * @typedef {object} Control
 * @property {string} name in lower case, as a link has it
 * @property {number} value the number, or the index of the option
 */

/**
 * @param {(line: string) => void} say adds a line to the answer
 * @param {(x: number) => string} bits writes a number
 * @param {(width: number, height: number) => void} resize
 */
export function createDeclarations(say, bits, resize) {
  const MOST_CONTROLS = 12;
  const MOST_OPTIONS = 20;
  const LONGEST = { name: 24, label: 40, unit: 12, option: 40 };
  const FARTHEST = 1e9;
  const [SMALLEST, WIDEST, TALLEST] = [20, 1200, 800];
  const NUMBER_KEYS = ["min", "max", "value", "step", "unit", "label"];
  const CHOICE_KEYS = ["options", "value", "label"];

  /** @type {Control[]} */
  const controls = [];
  /** @type {number[]} the lane's values, in the order of the declarations */
  let given = [];
  let loading = true;
  let sized = false;

  const callersLine = () => /<input>:(\d+)/.exec(new Error().stack ?? "")?.[1] ?? 0;
  /** @param {unknown} value */
  function quote(value) {
    if (typeof value === "string") return `"${value}"`;
    if (Array.isArray(value)) return "a list";
    return typeof value === "object" && value !== null ? "an object" : String(value);
  }
  /** A link keeps six decimals. */
  const asInLink = (/** @type {number} */ x) => Math.round(x * 1e6) / 1e6;

  /** @param {string} what */
  function requireLoading(what) {
    if (!loading) throw new Error(`${what} must be called once, at the top of the code, and not while it plays`);
  }

  /**
   * @param {"label" | "unit" | "option"} what
   * @param {unknown} text
   * @returns {string} the line that declares it
   */
  function words(what, text) {
    if (typeof text !== "string") throw new TypeError(`its ${what} must be text, and is ${quote(text)}`);
    if (text.length > LONGEST[what]) throw new RangeError(`its ${what} may have ${LONGEST[what]} characters`);
    return `${what} ${text.replace(/[\n\0]/g, " ")}`;
  }

  /**
   * @param {string} what
   * @param {unknown} x
   */
  function number(what, x) {
    if (typeof x !== "number" || Number.isNaN(x))
      throw new TypeError(`its ${what} must be a number, and is ${quote(x)}`);
    if (Math.abs(x) > FARTHEST) throw new RangeError(`its ${what} must be within ±${FARTHEST}`);
    return asInLink(x);
  }

  /**
   * @param {Record<string, unknown>} spec
   * @returns {{value: number, lines: string[]}}
   */
  function slider(spec) {
    const min = number("min", spec.min);
    const max = number("max", spec.max);
    const value = number("value", spec.value ?? min);
    const step = number("step", spec.step ?? 0); // 0 leaves it to ticklab
    if (min >= max) throw new RangeError(`its min, ${min}, must be less than its max, ${max}`);
    if (value < min || value > max) throw new RangeError(`its value, ${value}, is outside ${min} to ${max}`);
    if (spec.step !== undefined && (step <= 0 || step > asInLink(max - min))) {
      throw new RangeError(`its step must be from 0.000001 to ${asInLink(max - min)}`);
    }
    return { value, lines: [`range ${bits(min)} ${bits(max)} ${bits(step)}`, words("unit", spec.unit ?? "")] };
  }

  /**
   * @param {Record<string, unknown>} spec
   * @returns {{value: number, lines: string[], options: unknown[]}}
   */
  function menu(spec) {
    if (!Array.isArray(spec.options) || spec.options.length < 2 || spec.options.length > MOST_OPTIONS) {
      throw new RangeError(`its options must be a list of 2 to ${MOST_OPTIONS}`);
    }
    const options = [...spec.options];
    const lines = options.map((option) => {
      if (typeof option === "boolean") return words("option", option ? "on" : "off");
      return words("option", Number.isFinite(option) ? String(option) : option);
    });
    const value = options.indexOf(spec.value ?? options[0]);
    if (value < 0) throw new RangeError(`its value, ${quote(spec.value)}, is not one of its options`);
    return { value, lines, options };
  }

  /**
   * @param {string} name
   * @param {any} spec
   * @returns {{value: number, lines: string[], options?: unknown[]}}
   */
  function check(name, spec) {
    if (!/^[a-z]\w*$/.test(name) || name.length > LONGEST.name) {
      throw new RangeError(`a name is a letter, then letters, digits or _, up to ${LONGEST.name} in all`);
    }
    if (controls.some((control) => control.name === name)) throw new RangeError("it is declared twice");
    if (controls.length === MOST_CONTROLS) throw new RangeError(`there may be ${MOST_CONTROLS} controls`);
    const keys = "options" in spec ? CHOICE_KEYS : NUMBER_KEYS;
    const unknown = Object.keys(spec).find((key) => !keys.includes(key));
    if (unknown !== undefined) {
      const others = keys === NUMBER_KEYS ? `; or ${CHOICE_KEYS.join(", ")}` : "";
      throw new TypeError(`${quote(unknown)} is not one of ${keys.join(", ")}${others}`);
    }
    const checked = keys === CHOICE_KEYS ? menu(spec) : slider(spec);
    checked.lines.push(words("label", spec.label ?? ""));
    return checked;
  }

  /**
   * @param {unknown} name
   * @param {unknown} spec
   */
  function param(name, spec) {
    requireLoading("param");
    if (typeof name !== "string" || typeof spec !== "object" || spec === null || Array.isArray(spec)) {
      throw new TypeError(
        'param needs a name and a range or options, as in param("speed", {min: 0, max: 9, value: 3})',
      );
    }
    let checked;
    try {
      checked = check(name.toLowerCase(), spec);
    } catch (/** @type {any} */ error) {
      error.message = `param ${quote(name.slice(0, LONGEST.label))}: ${error.message}`;
      throw error;
    }
    const { value, lines, options } = checked;
    const control = { name: name.toLowerCase(), value: given[controls.length] ?? value };
    controls.push(control);
    const at = callersLine();
    for (const line of [`param ${bits(value)} ${name}`, ...lines]) say(`c ${at} ${line}`);

    let readAtLoad = false;
    function read() {
      if (loading && !readAtLoad) say(`a ${control.name}`);
      readAtLoad = true;
      return options ? options[control.value] : control.value;
    }
    // Left alone, these would silently give NaN, undefined or the function's source.
    const refuse = () => {
      throw new TypeError(`param ${quote(name)} is a function: call it to read its value`);
    };
    return Object.defineProperties(read, { [Symbol.toPrimitive]: { value: refuse }, value: { get: refuse } });
  }

  /**
   * @param {unknown} width
   * @param {unknown} height
   */
  function size(width, height) {
    requireLoading("size");
    if (sized) throw new Error("size is called twice");
    const fits = (/** @type {unknown} */ px, /** @type {number} */ most) =>
      typeof px === "number" && px >= SMALLEST && px <= most;
    if (!fits(width, WIDEST) || !fits(height, TALLEST)) {
      const limits = `a width of ${SMALLEST} to ${WIDEST} and a height of ${SMALLEST} to ${TALLEST}`;
      throw new RangeError(`size needs ${limits}, and was given ${quote(width)} and ${quote(height)}`);
    }
    sized = true;
    resize(Number(width), Number(height));
    say(`c ${callersLine()} size ${bits(Number(width))} ${bits(Number(height))}`);
  }

  return {
    param,
    size,
    /** @param {number[]} values */
    set(values) {
      given = values;
      controls.forEach((control, i) => {
        control.value = values[i] ?? control.value;
      });
    },
    /** Says that the code's top level has run. */
    close() {
      loading = false;
    },
  };
}
