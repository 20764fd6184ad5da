// The entry point of the editor's bundle. It defines <ticklab-editor>, which app/internal/yourcode renders.
//
//   data-text       between brackets: what it holds when it appears, and again whenever data-revision changes
//   data-line       the line to mark as an error, or 0
//   data-label      its name. A new one starts a new history
//   "change" event  the reader has paused, or left; its value is then the text
//   "check" event   the reader has pressed Ctrl+Enter

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { errorLine, markError } from "./error-line.js";
import { look } from "./look.js";

/** How long the reader must pause before the code is run, in ms. */
const PAUSE = 400;
/** The address holds all but the last moment's typing. Storage holds that under this key, for so many ms. */
const UNSENT = "unsent";
const UNSENT_LIFE = 2000;
/** Marks a change that came from the page, and so is no news to it. */
const fromPage = Annotation.define();

const recallUnsent = () => window.ticklabCode?.storage?.recall(UNSENT) ?? "";
const keepUnsent = (/** @type {string} */ text) => window.ticklabCode?.storage?.remember(UNSENT, text);

class Editor extends HTMLElement {
  static observedAttributes = ["data-label", "data-revision", "data-line"];

  /** @type {EditorView | undefined} */
  #view;
  #label = "";
  #revision = "";
  #timer = 0;
  #forgetting = 0;

  get value() {
    return this.#view?.state.doc.toString() ?? "";
  }

  get #given() {
    return this.dataset.text?.slice(1, -1);
  }

  focus() {
    this.#view?.focus();
  }

  connectedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root, state: this.#freshState() });
    this.#follow();
    document.addEventListener("pointerdown", this.#sendBeforeClick, true);
    setTimeout(() => this.#restoreUnsent()); // once the page has added its handlers
  }

  disconnectedCallback() {
    document.removeEventListener("pointerdown", this.#sendBeforeClick, true);
    clearTimeout(this.#timer);
    this.#view?.destroy();
    this.#view = undefined;
  }

  attributeChangedCallback() {
    queueMicrotask(() => this.#follow()); // go-app sets attributes in any order
  }

  /** Notes that the editor is about to hold the page's text. */
  #agree() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#label = this.dataset.label ?? "";
    this.#revision = this.dataset.revision ?? "";
  }

  #freshState() {
    this.#agree();
    return EditorState.create({ doc: this.#given, extensions: this.#extensions() });
  }

  /** Tab is left alone, so that it leaves the editor as it leaves any field. */
  #extensions() {
    const check = () => {
      this.#send();
      queueMicrotask(() => this.dispatchEvent(new Event("check")));
      return true;
    };
    return [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascriptLanguage,
      errorLine,
      look,
      keymap.of([{ key: "Mod-Enter", run: check }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": this.dataset.label ?? "", tabindex: "0" }),
      EditorView.domEventObservers({ blur: () => this.#send() }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !update.transactions.some((each) => each.annotation(fromPage))) this.#typed();
      }),
    ];
  }

  #typed() {
    keepUnsent(this.#place() + this.value);
    clearTimeout(this.#forgetting);
    this.#forgetting = setTimeout(() => keepUnsent(""), UNSENT_LIFE);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), PAUSE);
  }

  #send() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    // A blur can come while the page is being drawn, when it cannot take an event.
    queueMicrotask(() => this.dispatchEvent(new Event("change")));
  }

  /** In Safari a click on a button does not take the focus, so there is no blur. */
  #sendBeforeClick = (/** @type {Event} */ event) => {
    if (event.target !== this) this.#send();
  };

  #follow() {
    const view = this.#view;
    if (!view) return;
    const { label = "", revision = "", line = "0" } = this.dataset;
    if (label !== this.#label) {
      view.setState(this.#freshState()); // so that Undo cannot bring in other code's text
    } else if (revision !== this.#revision) {
      this.#agree();
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: this.#given },
        annotations: fromPage.of(true),
      });
    }
    view.dispatch({ effects: markError.of(Number(line)) });
  }

  /** Names this editor at this address. */
  #place = () => `${this.dataset.label} ${location.href}\n`;

  #restoreUnsent() {
    const kept = recallUnsent();
    if (!this.#view || !kept.startsWith(this.#place())) return;
    this.#view.dispatch({ changes: { from: 0, to: this.value.length, insert: kept.slice(this.#place().length) } });
  }
}

customElements.define("ticklab-editor", Editor);
window.ticklabCode = { ...window.ticklabCode, editor: Promise.resolve(true) };
