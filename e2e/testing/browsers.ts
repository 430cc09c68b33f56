import { launch, type Frame, type LaunchOptions } from 'puppeteer-core';
import { WITHOUT_GPU } from './wayfork';

/** With no proxy and no name lookups, Firefox can reach only a server of the test's own. */
const FIREFOX_OFFLINE = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'toolkit.telemetry.enabled': false,
};

export const BROWSERS: Record<string, LaunchOptions> = {
  Chromium: {
    executablePath: process.env.WAYFORK_BROWSER,
    args: [
      '--no-sandbox',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...WITHOUT_GPU,
    ],
  },
  Firefox: {
    browser: 'firefox',
    executablePath: process.env.WAYFORK_FIREFOX,
    extraPrefsFirefox: FIREFOX_OFFLINE,
  },
};

export const launchBrowser = (name: string) => launch({ ...BROWSERS[name], timeout: 90_000 });

/** Waits until the page or frame shows these words. */
export async function see(frame: Frame, words: string) {
  await frame.waitForFunction(
    (text) => document.body?.innerText.includes(text),
    { polling: 50 },
    words,
  );
}

/** Clicks the button with these words, and waits for what it should bring. */
export async function press(frame: Frame, label: string, then: string) {
  // A second click on the same spot would be a double click, which the page takes as one.
  await frame.page().mouse.move(0, 0);
  await frame.locator(`button::-p-text(${label})`).click();
  await see(frame, then);
}
