// Only reads leave a lane. A check plays a game a dozen times, and each play would send its score to the real server.
// All else fails as it does when a machine is offline.

/**
 * Holds back the writes of a window or a worker, and of the workers that it starts. A worker gets this function as
 * text, so it must use nothing else of ours.
 * @param {any} scope
 * @param {string} channel names the BroadcastChannel on which workers say what was held back
 * @param {(what: string) => void} [note] is told what was held back; in a worker there is none
 * @param {string} [script] a worker's own address, since ours has taken its place
 */
export function holdRequests(scope, channel, note, script) {
  const Channel = scope.BroadcastChannel;
  const resolve = (/** @type {unknown} */ address) => {
    try {
      return new URL(String(address), script ?? scope.document.baseURI).href;
    } catch {
      return String(address);
    }
  };
  /** @type {(kind: string, address: unknown) => void} A query can hold a key or a name, so it is left out. */
  const hold = (kind, address) => {
    const what = `${kind} ${resolve(address).split(/[?#]/)[0].replace(`${scope.origin}/`, "/")}`;
    if (note) note(what);
    else new Channel(channel).postMessage(what);
  };
  const writes = (/** @type {string} */ method) => !["GET", "HEAD", "OPTIONS"].includes(method);
  const later = (/** @type {() => void} */ run) => scope.setTimeout(run);
  /** @type {(owner: any, name: string, around: (call: Function, args: any[], self: any) => any) => void} */
  const replace = (owner, name, around) => {
    if (typeof owner?.[name] !== "function") return;
    owner[name] = new Proxy(owner[name], {
      apply: (real, self, args) => around(real.bind(self), args, self),
      construct: (real, args, subclass) =>
        around((/** @type {any[]} */ ...given) => Reflect.construct(real, given, subclass), args, subclass),
    });
  };

  for (const name of ["fetch", "fetchLater"]) {
    replace(scope, name, (call, [wanted, options]) => {
      const isRequest = typeof wanted?.url === "string";
      const method = String(options?.method ?? wanted?.method ?? "GET").toUpperCase();
      if (!writes(method)) return call(isRequest ? wanted : resolve(wanted), options);
      hold(method, isRequest ? wanted.url : wanted);
      const offline = new scope.TypeError("Failed to fetch");
      return name === "fetch" ? scope.Promise.reject(Object.assign(offline, { heldBack: true })) : { activated: false };
    });
  }

  /** @type {WeakMap<object, [string, unknown]>} */
  const heldRequests = new WeakMap();
  // A request for a blob that is gone fails in the browser, with the states and events of one that is offline.
  const nowhere = () => {
    const address = URL.createObjectURL(new Blob());
    URL.revokeObjectURL(address);
    return address;
  };
  replace(scope.XMLHttpRequest.prototype, "open", (call, [given, address, ...rest], request) => {
    const method = String(given).toUpperCase();
    heldRequests.delete(request);
    if (writes(method)) heldRequests.set(request, [method, address]);
    return writes(method) ? call("GET", nowhere(), ...rest) : call(given, resolve(address), ...rest);
  });
  replace(scope.XMLHttpRequest.prototype, "send", (call, args, request) => {
    const held = heldRequests.get(request);
    if (held) hold(...held);
    return call(...args);
  });

  replace(scope.Navigator?.prototype, "sendBeacon", (_, [address]) => {
    hold("a beacon to", address);
    return true; // which only ever means that it was queued
  });

  /** The sockets on which development servers say that a file has changed. */
  const RELOADER = /vite-(hmr|ping)|webpack-hmr|livereload|esm-hmr|\/_bun\/hmr|browser-sync|sockjs-node/;
  replace(scope, "WebSocket", (_, [address, protocols], subclass) => {
    const url = resolve(address).replace(/^http/, "ws");
    const reloader = RELOADER.test(`${url} ${protocols}`);
    // The path /ws is webpack's and live-server's, but a game's too.
    if (!reloader) hold("a socket to", url);
    const socket = Object.setPrototypeOf(new scope.EventTarget(), subclass.prototype);
    const tell = (/** @type {number} */ readyState, /** @type {Event} */ event) => {
      socket.readyState = readyState;
      socket[`on${event.type}`]?.(event);
      socket.dispatchEvent(event);
    };
    const close = () => socket.readyState < 3 && tell(3, new scope.CloseEvent("close", { code: 1006 }));
    const fields = {
      ...{ url, readyState: 0, protocol: "", extensions: "", bufferedAmount: 0, binaryType: "blob" },
      ...{ onopen: null, onmessage: null, onerror: null, onclose: null, send() {}, close: () => later(close) },
    };
    for (const [name, value] of Object.entries(fields)) {
      const overridden = subclass.prototype !== scope.WebSocket.prototype && Object.hasOwn(subclass.prototype, name);
      if (!overridden) Object.defineProperty(socket, name, { value, writable: true, configurable: true });
    }
    later(() => {
      // A reloader that is refused reloads the page, so it gets a socket that opens and stays silent.
      if (reloader) return tell(1, new scope.Event("open"));
      tell(3, new scope.Event("error"));
      tell(3, new scope.CloseEvent("close", { code: 1006 }));
    });
    return socket;
  });
  for (const name of ["WebTransport", "WebSocketStream"]) {
    replace(scope, name, (_, [address]) => {
      hold("a socket to", address);
      const failed = scope.Promise.reject(new scope.DOMException("The network is offline.", "NetworkError"));
      failed.catch(() => {});
      return { ready: failed, opened: failed, closed: failed, close() {} };
    });
  }
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) {
    replace(scope, name, (create, [options]) => {
      hold("a peer connection from", "");
      // With relays as its only way out, and none to use, it never connects.
      const peer = create({ ...options, iceServers: [], iceTransportPolicy: "relay" });
      return Object.assign(peer, { setConfiguration() {} });
    });
  }

  /** @type {Map<string, Blob>} Games revoke a blob's address as soon as its worker is made, and we need it later. */
  const blobs = new Map();
  const addressOf = URL.createObjectURL.bind(URL);
  const scriptOf = (/** @type {string} */ text) => addressOf(new Blob([text], { type: "text/javascript" }));
  replace(scope.URL, "createObjectURL", (call, [blob]) => {
    const address = call(blob);
    if (blob instanceof scope.Blob) blobs.set(address, blob);
    return address;
  });
  replace(scope.URL, "revokeObjectURL", (call, [address]) => blobs.delete(address) && call(address));
  for (const name of ["Worker", "SharedWorker"]) {
    replace(scope, name, (create, [given, options]) => {
      const address = resolve(given);
      const blob = blobs.get(address);
      const own = JSON.stringify(blob ? addressOf(new Blob([blob], { type: "text/javascript" })) : address);
      const guard = `(${holdRequests})(self, ${JSON.stringify(channel)}, undefined, ${JSON.stringify(address)});`;
      const isModule = options?.type === "module";
      const start = isModule ? `import "${scriptOf(guard)}"; import ${own};` : `${guard} importScripts(${own});`;
      return create(scriptOf(start), options);
    });
  }

  if (script) {
    Object.defineProperty(scope, "location", { value: new URL(script), configurable: true });
    replace(scope, "importScripts", (call, addresses) => call(...addresses.map(resolve)));
    for (const name of ["Request", "EventSource"]) {
      replace(scope, name, (create, [wanted, options]) => create(wanted?.url ? wanted : resolve(wanted), options));
    }
  }
  return hold;
}
