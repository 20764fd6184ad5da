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

	const settings = () => all(".lane-head button[aria-expanded]")[0];
	settings().click();
	await until("lane settings", () => settings().ariaExpanded === "true");
	await show("lane settings");
	settings().click();

	const dialog = () => document.getElementById("dialog");
	for (let i = 0; i < all(".masthead nav button").length; i++) {
		const button = all(".masthead nav button")[i], name = button.textContent;
		button.click();
		await until(name, () => dialog().open);
		await show(name);
		dialog().querySelector(".dialog-head button").click();
		await until(name + " to close", () => !dialog().open);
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
