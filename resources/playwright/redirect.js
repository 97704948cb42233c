/** Runs in each page before its own scripts, and sends what is meant for the plugin to `port`. */
function redirectInPage(port) {
  const pluginPorts = new Set(Array.from({ length: 10 }, (_, index) => 15900 + index));
  let lastAsked = 0;

  function onLoopback(address) {
    try {
      const url = new URL(address);
      return url.hostname === "127.0.0.1" || url.hostname === "localhost" ? url : null;
    } catch {
      return null;
    }
  }

  // The vendor's client asks each port of its range for an image, in rising order. It connects to
  // every port that answers, so only the first of a range may.
  const src = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...src,
    set(address) {
      const url = onLoopback(address);
      if (url?.pathname !== "/imghttp/local") return src.set.call(this, address);
      const asked = Number(url.port);
      const answers = asked !== lastAsked + 1;
      pluginPorts.add((lastAsked = asked));
      url.host = `127.0.0.1:${port}`;
      src.set.call(this, answers ? url.href : "data:,");
    },
  });

  window.WebSocket = class WebSocket extends window.WebSocket {
    #asked;

    constructor(address, ...rest) {
      const url = onLoopback(address);
      const isOurs = pluginPorts.has(Number(url?.port)) || url?.pathname === "/cuewatch/tasks";
      super(isOurs ? `ws://127.0.0.1:${port}${url.pathname}` : address, ...rest);
      this.#asked = isOurs ? url.href : super.url;
    }

    get url() {
      return this.#asked;
    }
  };
}

/** Makes the pages of a browser context use the stand-in on `port`, whatever port they ask for. */
async function redirect(context, port) {
  await context.addInitScript(redirectInPage, port);
  await context.route(/^http:\/\/(127\.0\.0\.1|localhost):\d+\/cuewatch\.js$/, async (route) => {
    const script = await fetch(`http://127.0.0.1:${port}/cuewatch.js`);
    await route.fulfill({ body: await script.text(), contentType: "text/javascript" });
  });
}

module.exports = { redirect };
