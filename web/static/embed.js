// Defines <tick-lab src="LINK">, a live ticklab figure. Its types are in embed.d.ts.

import { addressOf, whyNoAnswer, withIndexFile } from "./js/source.js";
import { themeAround } from "./js/surroundings.js";
import { isClear, readColors, swatchNames, swatchRules } from "./js/swatches.js";

(() => {
  // A site generator runs its imports on the server too, where there are no elements.
  if (typeof customElements === "undefined" || customElements.get("tick-lab")) return;
  const version = 1;
  /**
   * In ms: how long a frame may stay silent after it is made, after it has loaded, and after it has loaded a
   * folder's address; and how long it may stay far away before it sleeps.
   */
  const patience = { made: 20000, loaded: 3000, folder: 500, far: 1000 };
  /** The address of this script, or "" in a module. */
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";

  // A constructed sheet is allowed under any Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host{display:block;position:relative;min-height:1px}:host([hidden]){display:none}
    iframe{display:block;width:100%;height:480px;border:0;border-radius:10px}
    .behind{position:absolute;top:0;max-height:100%;visibility:hidden}
    p{margin:8px 0;overflow-wrap:anywhere}button{font:inherit;min-height:44px}
    ${swatchRules}`);

  /**
   * @param {string} margin around the viewport, and around any scrolling container
   * @param {(figure: TickLab, within: boolean) => void} tell
   */
  const watchWithin = (margin, tell) =>
    new IntersectionObserver(
      (entries) => {
        for (const entry of entries) tell(/** @type {TickLab} */ (entry.target), entry.isIntersecting);
      },
      /** @type {IntersectionObserverInit} */ ({ rootMargin: margin, scrollMargin: margin }),
    );

  /**
   * @param {string} tag
   * @param {object} [properties]
   */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @typedef {{message: object, resolve(result: any): void, reject(error: Error): void}} Request */

  class TickLab extends HTMLElement {
    static observedAttributes = ["src", "theme"];
    static #nearby = watchWithin("300px", (figure, near) => near && figure.load());
    static #inReach = watchWithin("800px", (figure, within) => {
      figure.#far = !within;
      figure.#planSleep();
    });

    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    #poster = make("slot");
    #notice = make("p", { role: "alert", part: "notice", hidden: true });
    /** Keeps the height of a figure that is asleep. */
    #spacer = make("div");
    #swatches = swatchNames.map((id) => make("i", { id }));
    #root = this.attachShadow({ mode: "open" });
    #state = "waiting"; // then "loading", perhaps "waking", and "ready" or "failed"
    #heard = false;
    /** Whether to ask for the site's index.html by name. */
    #byName = false;
    #far = false;
    #sleepTimer = 0;
    /** @type {{address: string, place: object} | null} how to open a sleeping figure again */
    #bookmark = null;
    /** The theme and colours that the figure was last given. */
    #look = { theme: "", colors: "" };
    #lastId = 0;
    /** @type {Map<number, Request>} */
    #requests = new Map();

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(this.#poster, this.#notice, this.#spacer, ...this.#swatches);
      this.#root.addEventListener("transitionend", (event) => {
        if (!this.#swatches.includes(/** @type {HTMLElement} */ (event.target))) return;
        event.stopPropagation();
        this.#dress();
      });
    }

    connectedCallback() {
      // A property that was set before this script ran hides the class's own.
      for (const name of /** @type {const} */ (["src", "theme"])) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        Reflect.deleteProperty(this, name);
        this[name] = value ?? "";
      }
      addEventListener("message", this.#hear);
      addEventListener("transitionend", this.#hearTransition);
      TickLab.#nearby.observe(this);
      TickLab.#inReach.observe(this);
      if (this.#requests.size > 0) this.load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      removeEventListener("transitionend", this.#hearTransition);
      TickLab.#inReach.unobserve(this);
      this.#reset("the figure was removed");
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      if (before === value || (this.#state === "waiting" && !this.#bookmark)) return;
      if (name === "theme") return this.#dress();
      // A new frame, because steering the old one would add to the history.
      this.#reset("the figure's src was changed");
      TickLab.#nearby.observe(this);
    }

    get src() {
      return this.getAttribute("src") ?? "";
    }

    set src(value) {
      this.setAttribute("src", value);
    }

    get theme() {
      return this.getAttribute("theme") ?? "";
    }

    set theme(value) {
      this.setAttribute("theme", value);
    }

    play = () => this.#ask("play");
    pause = () => this.#ask("pause");
    step = () => this.#ask("step");
    restart = () => this.#ask("restart");
    getLink = () => this.#ask("getLink");
    getReport = () => this.#ask("getReport");
    set = (/** @type {object | string} */ settings) => this.#ask("set", { settings });

    load() {
      if (this.#state === "failed") this.#unload();
      if (this.#state !== "waiting" || !this.isConnected) return;
      TickLab.#nearby.unobserve(this);
      this.#state = "loading";
      let address;
      try {
        address = this.#bookmark ? new URL(this.#bookmark.address) : this.#firstAddress();
        if (!/^(https?|file):$/.test(address.protocol)) throw new Error("src must be a link to ticklab");
      } catch (error) {
        this.#fail(String(error));
        return;
      }
      const frame = document.createElement("iframe");
      frame.title = this.title || address.searchParams.get("caption") || "ticklab: a live figure of game loops";
      frame.name = this.#frameName();
      if (this.hasAttribute("sandbox")) frame.setAttribute("sandbox", this.getAttribute("sandbox") ?? "");
      if (this.#bookmark || this.children.length > 0 || this.textContent?.trim()) frame.className = "behind";
      frame.style.height = this.#spacer.style.height;
      this.#expectAnswer(frame, address);
      frame.src = address.href;
      this.#frame = frame;
      this.#heard = false;
      this.#noteLink(address.search);
      this.#root.append(frame);
    }

    /**
     * A frame loads whatever the server answers, so only silence shows a wrong address.
     * @param {HTMLIFrameElement} frame
     * @param {URL} address
     */
    #expectAnswer(frame, address) {
      const isSilent = () => this.#frame === frame && !this.#heard && this.#state !== "failed";
      const giveUp = () => {
        if (!isSilent()) return;
        frame.className = "behind";
        this.#byName = false;
        this.#fail(whyNoAnswer(this.src, script));
      };
      // Development servers, and hosts such as S3, do not answer a folder's address with its index.html. That
      // name cannot come first: other hosts redirect it to the folder, and drop the query on the way.
      const askByName = () => {
        if (!isSilent()) return;
        this.#byName = true;
        this.#unload();
        this.load();
      };
      setTimeout(giveUp, patience.made);
      frame.addEventListener("load", () => {
        if (address.pathname.endsWith("/")) setTimeout(askByName, patience.folder);
        else setTimeout(giveUp, patience.loaded);
      });
    }

    #firstAddress() {
      const given = addressOf(this.src, script);
      const address = this.#byName ? withIndexFile(given) : given;
      this.#look = { theme: this.theme, colors: this.#colors() };
      // The last mention of a setting wins.
      address.search += "&embed=1";
      for (const [name, value] of Object.entries(this.#look)) {
        if (value) address.search += `&${name}=${encodeURIComponent(value)}`;
      }
      return address;
    }

    /** The link's "colors", and then those of the CSS properties. */
    #colors() {
      return readColors(this.#swatches, addressOf(this.src, script).searchParams.get("colors") ?? "");
    }

    /** A figure reads the page's theme from the name of its frame. It is no setting, so links leave it out. */
    #frameName() {
      return `ticklab-${themeAround(this)}`;
    }

    /** The page's background may still be fading when its text has changed. */
    #hearTransition = (/** @type {TransitionEvent} */ { propertyName, target }) => {
      if (propertyName === "background-color" && target instanceof Node && target.contains(this)) this.#dress();
    };

    /** Passes on a change of theme or colours. */
    #dress() {
      if (this.#state !== "ready" || this.#swatches.some((swatch) => swatch.getAnimations().length > 0)) return;
      this.#post({ ticklabFrameName: this.#frameName() });
      const before = this.#look;
      const { theme, colors } = { theme: this.theme, colors: this.#colors() };
      this.#look = { theme, colors };
      if (theme !== before.theme) this.set({ theme: theme || "auto" }).catch(() => {});
      if (colors !== before.colors) this.set({ colors }).catch(() => {});
    }

    /**
     * A frame is see-through only in the colour scheme of its document, which is then light.
     * @param {string} link
     */
    #noteLink(link) {
      const colors = new URLSearchParams(link).getAll("colors").at(-1) ?? "";
      if (this.#frame) this.#frame.style.colorScheme = isClear(colors) ? "light" : "";
    }

    #planSleep() {
      clearTimeout(this.#sleepTimer);
      if (this.#far && this.#state === "ready") this.#sleepTimer = setTimeout(() => this.#sleep(), patience.far);
    }

    /** Gives up the frame and its memory, unless the figure would lose something. */
    async #sleep() {
      if (this.#state !== "ready" || this.#root.activeElement) return;
      const asked = this.#send("sleep");
      const id = this.#lastId;
      const bookmark = await asked.catch(() => null);
      if (!bookmark || id !== this.#lastId || !this.#far || !this.#frame) return;
      this.#bookmark = bookmark;
      this.#spacer.style.height = this.#frame.style.height;
      this.#unload();
      TickLab.#nearby.observe(this);
    }

    /** @param {object} status */
    async #begin(status) {
      const frame = this.#frame;
      const bookmark = this.#bookmark;
      this.#state = "waking";
      try {
        while (bookmark && !(await this.#send("wake", { place: bookmark.place })));
      } catch (error) {
        if (this.#frame === frame && this.#state === "waking") this.#fail(String(error));
        return;
      }
      if (!frame || this.#frame !== frame) return;
      this.#state = "ready";
      this.#bookmark = null;
      this.#poster.hidden = this.#notice.hidden = true;
      this.#spacer.style.height = "";
      frame.className = "";
      for (const { message } of this.#requests.values()) this.#post(message);
      this.#dress();
      this.#planSleep();
      if (!bookmark) this.dispatchEvent(new CustomEvent("ready", { detail: status }));
    }

    #unload() {
      this.#frame?.remove();
      this.#frame = null;
      this.#notice.hidden = true;
      this.#poster.hidden = this.#bookmark !== null;
      this.#state = "waiting";
    }

    /** @param {string} why */
    #reset(why) {
      TickLab.#nearby.unobserve(this);
      this.#bookmark = null;
      this.#byName = false;
      this.#spacer.style.height = "";
      this.#unload();
      this.#refuse(why);
    }

    /** @param {string} why */
    #refuse(why) {
      for (const { reject } of this.#requests.values()) reject(new Error(`ticklab: ${why}`));
      this.#requests.clear();
    }

    /** @param {string} error */
    #fail(error) {
      this.#state = "failed";
      // A frame that can be seen tells the reader itself. One that cannot may yet finish loading.
      if (this.#frame?.className !== "") {
        const retry = make("button", { textContent: "Try again", onclick: () => this.load() });
        this.#notice.replaceChildren(`This figure is not running (${error.replace(/\.$/, "")}). `, retry);
        this.#notice.hidden = false;
      }
      this.#refuse(error);
      this.dispatchEvent(new CustomEvent("failed", { detail: { error } }));
    }

    /**
     * Sends a message once the figure is ready, and loads the figure if need be.
     * @param {string} type
     * @param {object} [fields]
     * @returns {Promise<any>}
     */
    #ask(type, fields) {
      const ready = this.#state === "ready";
      const answer = this.#send(type, fields, ready);
      if (ready) this.#planSleep();
      else this.load();
      return answer;
    }

    /**
     * @param {string} type
     * @param {object} [fields]
     * @param {boolean} now or else when the figure is ready
     * @returns {Promise<any>}
     */
    #send(type, fields, now = true) {
      return new Promise((resolve, reject) => {
        const message = { ticklab: version, id: ++this.#lastId, type, ...structuredClone(fields) };
        this.#requests.set(message.id, { message, resolve, reject });
        if (now) this.#post(message);
      });
    }

    /** @param {object} message */
    #post(message) {
      // A sandboxed frame has no origin to name.
      this.#frame?.contentWindow?.postMessage(message, "*");
    }

    #hear = (/** @type {MessageEvent} */ { source, data }) => {
      const frame = this.#frame;
      if (!frame || source !== frame.contentWindow || data?.ticklab !== version) return;
      this.#heard = true;
      const { ticklab: _, type, ...detail } = data;
      if (type === "reply") {
        const request = this.#requests.get(detail.id);
        this.#requests.delete(detail.id);
        if (detail.error) request?.reject(new Error(`ticklab: ${detail.error}`));
        else request?.resolve(detail.result);
        return;
      }
      if (type === "failed") return this.#fail(detail.error);
      if (type === "loading" && this.#state === "failed") this.#state = "loading";
      if (type === "resized") frame.style.height = `${Number(detail.height)}px`;
      if (type === "ready" || type === "changed") this.#noteLink(detail.link);
      if (type === "ready") this.#begin(detail);
      // A figure that is waking passes through states that it was never in.
      if (["changed", "resized", "finished"].includes(type) && !this.#bookmark)
        this.dispatchEvent(new CustomEvent(type, { detail }));
    };
  }

  customElements.define("tick-lab", TickLab);
})();
