import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../support/temporary-folder';
import type { Programs } from './programs';

const START_LIMIT_MS = 60_000;

/** No updates, telemetry or probes of the network, and no look-up of a name for anything else. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
};

/** Selenium is given a running driver, so that it never sets out to download one. */
async function drive(program: string, capabilities: object): Promise<WebDriver> {
  const home = temporaryFolder();
  const port = await findFreePort('127.0.0.1');
  const server = spawn(program, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, HOME: home, TMPDIR: home },
    stdio: 'ignore',
  });
  const exit = once(server, 'exit');
  onTestFinished(async () => void (await (server.kill(), exit)));

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, START_LIMIT_MS);
  const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
  const driver = await builder.withCapabilities(capabilities).build();
  onTestFinished(() => driver.quit());
  return driver;
}

/** Each opens a browser with a new profile, which ends with the test. */
export const BROWSERS = {
  Firefox(programs: Programs) {
    const [geckodriver, binary] = programs.fetched('firefox');
    return drive(geckodriver, {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary, args: ['-headless'], prefs: QUIET_FIREFOX },
    });
  },

  /** WebKitGTK's bare MiniBrowser, which has no updates or telemetry, and no headless mode. */
  WebKit(programs: Programs) {
    const driver = programs.installed('WebKitWebDriver');
    programs.requireDisplay();
    return drive(driver, { browserName: 'MiniBrowser' });
  },
};
