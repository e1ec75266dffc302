// The entry of the teacher's desk, which `escape desk` writes round it. See docs/desk.md.
// The same script runs again in a worker, where there is no document.
/// <reference lib="dom" />
import '../olderBrowsers.js';
import { serveJobs } from './jobs/Backroom.js';
import { openDesk } from './views/frame.js';

if (typeof document === 'undefined') serveJobs();
else openDesk(document.currentScript?.textContent ?? '');
