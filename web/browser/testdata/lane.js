// What the cases of inject_test.go can call. It runs after the injected script, and before the game.

if (window.top === window) {
  const NO_VALUE = -Number.MAX_VALUE;
  let watches = [];

  Object.assign(window, {
    /** What the game's clock read as the page began. */
    start: performance.now(),
    logged: [],
    log: (...words) => logged.push(...words),

    /** Calls back in every frame, until the callback throws. */
    eachFrame(callback) {
      requestAnimationFrame((now) => {
        callback(now);
        eachFrame(callback);
      });
    },

    /** Sets the expressions that later orders watch. */
    watch(...expressions) {
      watches = expressions;
    },

    /** Carries out a GameOrder, and returns the reply. */
    order: async (order) => JSON.parse(await ticklabLane({ watches, ...order })),

    /** Plays frames at some times, in ms, and returns the report. */
    async play(...times) {
      const frames = times.map((at) => ({ at }));
      return (await order({ frames, report: true })).report;
    },

    /** Returns a watch's value in each frame of a report. */
    values(report, name) {
      const column = [...report.own, ...report.typed, ...report.reported].find((each) => each.name === name);
      const bytes = Uint8Array.from(atob(column.values), (letter) => letter.charCodeAt(0));
      return [...new Float64Array(bytes.buffer)].map((value) => (value === NO_VALUE ? "none" : value));
    },
  });
}
