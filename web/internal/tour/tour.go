// Package tour lets the tests of every browser visit the same views.
package tour

// Script is a script function that shows each view of the full page in turn, and
// awaits visit(name) at each. It finds the views in the page, so a new dialog or tab
// is covered without being listed here.
const Script = `(async visit => {
	const all = selector => [...document.querySelectorAll(selector)];
	const until = async (what, condition) => {
		for (const end = Date.now() + 60000; !condition(); await new Promise(done => setTimeout(done, 30))) {
			if (Date.now() > end) throw new Error("still waiting for " + what);
		}
	};
	const show = async name => {
		for (const more of all("details")) more.open = true;
		await new Promise(done => setTimeout(done, 250)); // colours fade
		await visit(name);
	};
	await until("the page", () => window.ticklab && all(".masthead nav button").length);
	await show("page");

	const toggle = async (name, find) => {
		find().click();
		await until(name, () => find().ariaExpanded === "true");
		await show(name);
		find().click();
		await until(name + " to close", () => find().ariaExpanded === "false");
	};
	await toggle("lane settings", () => all(".lane-head button[aria-expanded]")[0]);
	for (const id of ["settings", "why", "own-menu"]) await toggle(id, () => all("[aria-controls=" + id + "]")[0]);

	const dialog = () => document.getElementById("dialog");
	const doors = () => all(".masthead nav > button, #own-menu button");
	for (let i = 0; i < doors().length; i++) {
		const name = doors()[i].textContent;
		const exit = () => dialog().open ? dialog().querySelector(".dialog-head button") : all(".room > .back")[0];
		doors()[i].click();
		await new Promise(done => setTimeout(done, 500));
		// An entry that opens neither a dialog nor a room changes the page itself.
		if (doors()[i].ariaHasPopup) await until(name, exit);
		await show(name);
		exit()?.click();
		await until(name + " to close", () => !exit());
	}

	const closer = all("button").find(b => b.textContent.trim() === "Look closer");
	if (!closer) return;
	closer.click();
	const tabs = () => all(".inspector [aria-label=View] button");
	await until("the inspector", () => tabs().length);
	for (let i = 0; i < tabs().length; i++) {
		tabs()[i].click();
		await until(tabs()[i].textContent, () => tabs()[i].ariaPressed === "true");
		await show(tabs()[i].textContent);
	}
})`
