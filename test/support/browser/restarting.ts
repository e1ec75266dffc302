// Starts a page's program afresh with no reload, in half the time. It needs the stopped clock.

/**
 * Runs last before a page's script. `restart` cuts the program off from all that could wake it, puts
 * back what the page had stored and shown, and runs the script again.
 */
export const RESTARTING = `{
  const [stored, listeners] = [{ ...localStorage }, []];
  for (const target of [window, document])
    target.addEventListener = (...args) => {
      listeners.push([target, args]);
      EventTarget.prototype.addEventListener.apply(target, args);
    };
  // It has no voices here either, but would say so in its own time.
  speechSynthesis.speak = (line) => setTimeout(line.onerror);
  window.restart = () => {
    cancelPending();
    for (const [target, args] of listeners.splice(0)) target.removeEventListener(...args);
    localStorage.clear();
    Object.assign(localStorage, stored);
    history.replaceState(null, '');
    for (const part of [...document.querySelector('main').children]) part.replaceWith(part.cloneNode());
    const script = document.querySelector('script:last-of-type');
    script.replaceWith(Object.assign(document.createElement('script'), { text: script.text }));
  };
}`;
