// Playwright drives only its own patched Firefox; Puppeteer drives the ESR that users have.
import { launch, type Browser } from 'puppeteer-core';
import { onPath } from '../../tools/chromium';

const STOP_WATCHING_WORKERS = `ChromeUtils.importESModule(
  'chrome://remote/content/shared/js-process-actors/WebDriverWorkerListenerActor.sys.mjs',
).unregisterWebDriverWorkerListenerActor()`;

/**
 * While WebDriver watches workers, `new Worker()` inside a worker waits for the child to be registered, and now and
 * then is never woken. No preference turns the watching off, so it is stopped from the browser's own window.
 */
async function stopWatchingWorkers({ connection }: Browser): Promise<void> {
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const { result } = await connection.send('script.evaluate', {
    expression: STOP_WATCHING_WORKERS,
    target: { context: tree.result.contexts[0].context },
    awaitPromise: false,
  });
  if (result.type !== 'success') {
    throw new Error(`Firefox did not stop watching workers: ${result.exceptionDetails.text}`);
  }
}

export async function launchFirefox(downloadFolder: string): Promise<Browser> {
  const executablePath = process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Put Firefox on PATH, or set FIREFOX to its executable.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    args: ['--remote-allow-system-access'],
    // With this, Firefox accepts the dummy settings server that Puppeteer gives it.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloadFolder,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  try {
    await stopWatchingWorkers(browser);
  } catch (error) {
    await browser.close();
    throw error;
  }
  return browser;
}
