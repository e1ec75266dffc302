// The entry of a shared page, which `escape share` writes round it. Open that file in a browser.
// The same script runs again in each worker, where there is no document.
/// <reference lib="dom" />
import './olderBrowsers.js';
import { openPage } from './openPage.js';
import { serveJob } from './workers.js';

if (typeof document === 'undefined') serveJob();
else void openPage(document.currentScript?.textContent ?? '');
