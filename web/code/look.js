// The editor's colours. They are the page's inks, so they follow its theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" }, // the page outlines the whole element
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-line": { paddingLeft: "calc(6px + 4ch)", textIndent: "-4ch" }, // a line that wraps hangs
  ".cm-gutters": { border: "0", background: "none", color: "var(--muted)" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--muted)" },
  ".error-line": {
    background: "color-mix(in srgb, var(--alarm) 7%, transparent)",
    boxShadow: "inset 3px 0 var(--alarm)",
    textDecoration: "underline wavy var(--alarm) 1px",
    textUnderlineOffset: "3px",
  },
});

const words = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--lane-c)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--lane-a)" },
  { tag: [tags.string, tags.regexp], color: "var(--lane-b)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const look = [frame, syntaxHighlighting(words)];
