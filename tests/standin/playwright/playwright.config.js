// FixtureTest runs these tests, and then checks why those that must fail have failed.

export default {
  fullyParallel: true,
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath: process.env.CUEWATCH_CHROMIUM,
      // Whatever listens on the plugin's real ports is out of reach, even if the fixture is broken.
      args: [
        "--host-resolver-rules=MAP 127.0.0.1:159* ~NOTFOUND",
        "--disable-gpu",
        "--disable-quic",
      ],
    },
  },
};
