// Defines <tick-lab src="LINK">, a live ticklab figure. Its types are in embed.d.ts.

(() => {
  // A site generator runs its imports on the server too, where there are no elements.
  if (typeof customElements === "undefined" || customElements.get("tick-lab")) return;
  const version = 1;
  /** How long after its frame has loaded a figure may stay silent, in ms. */
  const patience = 3000;
  // A src that is only a query means the site that served this script. A module has
  // no currentScript, and must give whole addresses.
  const site = new URL(".", /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || location.href);

  const nearby = new IntersectionObserver(
    (entries) => {
      for (const entry of entries) if (entry.isIntersecting) /** @type {TickLab} */ (entry.target).load();
    },
    { rootMargin: "300px" },
  );

  /** @typedef {{message: object, resolve(result: any): void, reject(error: Error): void}} Request */

  class TickLab extends HTMLElement {
    static observedAttributes = ["src", "theme"];

    /** @type {HTMLIFrameElement | null} */
    #frame = null;
    #poster = document.createElement("slot");
    #root = this.attachShadow({ mode: "open" });
    #state = "waiting"; // then "loading", and "ready" or "failed"
    #error = "";
    #heard = false;
    #lastId = 0;
    /** @type {Map<number, Request>} */
    #requests = new Map();

    constructor() {
      super();
      // A constructed sheet is allowed under any Content-Security-Policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`:host{display:block;position:relative;min-height:1px}:host([hidden]){display:none}
        iframe{display:block;width:100%;height:480px;border:0;border-radius:10px}
        .behind{position:absolute;top:0;max-height:100%;visibility:hidden}`);
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(this.#poster);
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      nearby.observe(this);
      if (this.#requests.size > 0) this.load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#unload("the figure was removed");
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} value
     */
    attributeChangedCallback(name, before, value) {
      if (before === value || this.#state === "waiting") return;
      if (name === "theme") {
        this.set({ theme: value ?? "auto" }).catch(() => {});
      } else {
        // A new frame, because steering the old one would add to the history.
        this.#unload("the figure's src was changed");
        nearby.observe(this);
      }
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
      if (this.#state !== "waiting" || !this.isConnected) return;
      nearby.unobserve(this);
      this.#state = "loading";
      let address;
      try {
        address = this.#address();
      } catch (error) {
        this.#fail(String(error));
        return;
      }
      const frame = document.createElement("iframe");
      frame.title = this.title || address.searchParams.get("caption") || "ticklab: a live figure of game loops";
      if (this.hasAttribute("sandbox")) frame.setAttribute("sandbox", this.getAttribute("sandbox") ?? "");
      if (this.children.length > 0 || this.textContent?.trim()) frame.className = "behind";
      // A frame loads whatever the server answers, so only silence shows a wrong address.
      const check = () => {
        if (this.#frame !== frame || this.#heard) return;
        this.#fail(`no figure answered at ${address.href.split("?")[0]}: check src, sandbox and the page's frame-src`);
      };
      frame.addEventListener("load", () => setTimeout(check, patience));
      frame.src = address.href;
      this.#frame = frame;
      this.#heard = false;
      this.#root.append(frame);
    }

    #address() {
      const src = this.src.trim().replace(/[.)]+$/, "");
      const isQuery = /^(\?|[\w.]+=|$)/.test(src);
      const address = isQuery ? new URL(src.replace(/^\??/, "?"), site) : new URL(src, document.baseURI);
      if (!/^(https?|file):$/.test(address.protocol)) throw new Error("src must be a link to ticklab");
      // The last mention of a setting wins.
      address.search += `&embed=1${this.theme ? `&theme=${encodeURIComponent(this.theme)}` : ""}`;
      return address;
    }

    /** @param {string} why */
    #unload(why) {
      nearby.unobserve(this);
      this.#frame?.remove();
      this.#frame = null;
      this.#poster.hidden = false;
      this.#state = "waiting";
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
      this.#error = error;
      this.#refuse(error);
      this.dispatchEvent(new CustomEvent("failed", { detail: { error } }));
    }

    /**
     * @param {string} type
     * @param {object} [fields]
     * @returns {Promise<any>}
     */
    #ask(type, fields) {
      return new Promise((resolve, reject) => {
        const message = { ticklab: version, id: ++this.#lastId, type, ...structuredClone(fields) };
        this.#requests.set(message.id, { message, resolve, reject });
        if (this.#state === "ready") this.#send(message);
        else if (this.#state === "failed") this.#refuse(this.#error);
        else this.load();
      });
    }

    /** @param {object} message */
    #send(message) {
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
      if (type === "resized") frame.style.height = `${Number(detail.height)}px`;
      if (type === "ready") {
        this.#state = "ready";
        this.#poster.hidden = true;
        frame.className = "";
        for (const { message } of this.#requests.values()) this.#send(message);
      }
      if (["ready", "changed", "resized"].includes(type)) this.dispatchEvent(new CustomEvent(type, { detail }));
    };
  }

  customElements.define("tick-lab", TickLab);
})();
