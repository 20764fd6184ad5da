// Lets a phrase in the text change a figure, and answers a finished exercise.

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", async () => {
    const { figure: id = "", set = "", restart } = button.dataset;
    const figure = /** @type {import("../embed").TickLabElement} */ (document.getElementById(id));
    await figure.set(set);
    if (restart !== undefined) await figure.restart();
    await figure.play();
  });
}

document.getElementById("yours")?.addEventListener("finished", () => {
  document.getElementById("done")?.replaceChildren("That is a fixed timestep. Now go and check your own game.");
});
