// Finding the SCORM 1.2 API of a learning management system, and a session with it.
import type { Lms } from '../../app/share/Course.js';

/** Each call answers with a text, which is "true" for one that has worked. */
interface Api {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

/** Lasts until the page is closed. */
export class LmsSession implements Lms {
  private readonly began = Date.now();
  private isOpen = true;

  private constructor(private readonly api: Api) {}

  /** Nothing unless the page is from a package, and an LMS round it agrees. */
  static open(): LmsSession | undefined {
    const api = document.querySelector('meta[name=scorm]') ? apiAbove(window) : undefined;
    return api && worked(() => api.LMSInitialize('')) ? new LmsSession(api) : undefined;
  }

  /** Empty if the LMS has none. */
  get(name: string): string {
    return this.isOpen ? String(this.api.LMSGetValue(name) ?? '') : '';
  }

  /** One value that is refused does not keep the others back. */
  commit(values: Readonly<Record<string, string>>): boolean {
    const { api } = this;
    if (!this.isOpen) return false;
    const taken = Object.entries(values).map((entry) => worked(() => api.LMSSetValue(...entry)));
    return worked(() => api.LMSCommit('')) && !taken.includes(false);
  }

  /** Says how long it lasted, and ends it. */
  close(): void {
    const time = new Date(Math.max(0, Date.now() - this.began)).toISOString().slice(11, 19);
    this.commit({ 'cmi.core.session_time': time });
    if (this.isOpen) worked(() => this.api.LMSFinish(''));
    this.isOpen = false;
  }
}

/** The API of a window or of one round it, or else of the one that opened the outermost. */
function apiAbove(start: Window | null, mayUseOpener = true): Api | undefined {
  for (let each = start; each; each = each.parent === each ? null : each.parent) {
    try {
      const { API } = each as Window & { API?: Api };
      if (API) return API;
    } catch {
      // A window of another site shows nothing of itself, but one above it may.
    }
  }
  return start && mayUseOpener ? apiAbove(start.opener ?? start.top?.opener, false) : undefined;
}

/** Whether a call says that it has worked, and does not throw. */
function worked(call: () => unknown): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}
