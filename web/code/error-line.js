// Marks the line of an error. The mark moves with its line as the reader types.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number>} its value is the line, counted from 1, or 0 for none */
export const markError = StateEffect.define();

const mark = Decoration.line({ class: "error-line" });

export const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const line = effects.find((effect) => effect.is(markError))?.value;
    if (line === undefined) return marks.map(changes);
    return line < 1 || line > newDoc.lines ? Decoration.none : Decoration.set(mark.range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});
