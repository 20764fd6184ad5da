// An entry point of index.html. It starts the module's download without waiting for the style sheet or the loader.

import { queryOf, suitsFigureModule } from "./limits.js";

const { full = "", figure = "" } = document.currentScript?.dataset ?? {};
window.ticklabDownload = fetch(suitsFigureModule(queryOf(location.search)) ? figure : full, { cache: "force-cache" });
window.ticklabDownload.catch(() => {}); // module.js deals with a failure
