// The page's own logic, twice: as it is often written, and as it should be.

const settings = { appkey: "example", secret: "example", playMode: 0, layout: "2x2" };

export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Hopes that init is over after half a second. */
export function withFixedDelay(plugin) {
  plugin.call("init", settings);
  const ready = sleep(500);
  return async (cameraIndexCode, wndId) => {
    await ready;
    return plugin.call("startPreview", { cameraIndexCode, wndId });
  };
}

/** Holds every call until init has answered. */
export function withGate(plugin) {
  const gate = plugin.call("init", settings);
  return async (cameraIndexCode, wndId) => {
    const init = await gate;
    if (init.code !== 0) return init;
    return plugin.call("startPreview", { cameraIndexCode, wndId });
  };
}
