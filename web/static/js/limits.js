// Holds a link against the small module's limits, before there is a module to read it.

/** @param {string} search the query of an address */
export const queryOf = (search) => new URLSearchParams(search.toLowerCase().replaceAll("&amp;", "&"));

/**
 * Whether a link keeps to one of the limits, in every lane. The last mention of a setting wins.
 * @param {URLSearchParams} query
 * @param {FigureLimit} limit
 */
function keepsTo(query, limit) {
  const keys = [...query.keys()].filter((key) => key.replace(/^\w\./, "") === limit.name);
  const values = keys.length > 0 ? keys.map((key) => query.getAll(key).at(-1) ?? "") : [limit.default];
  return values.every((value) => (limit.never ? !value.split(",").includes(limit.never) : value === limit.only));
}

/**
 * Whether a link has lanes of one of our own scenes, and nothing in their place.
 * @param {URLSearchParams} query
 */
export const showsLanes = (query) => FIGURE_LIMITS.every((limit) => !limit.hidesLanes || keepsTo(query, limit));

/** @param {URLSearchParams} query of this page's link */
export const suitsFigureModule = (query) =>
  FIGURE_LIMITS.every((limit) => keepsTo(query, limit)) && !/[#&]code=/.test(location.hash);
