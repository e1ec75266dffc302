// The HTML file of a shared game. Its policy lets only its own script and style run, and allows no request.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64 } from '@scure/base';
import { clean } from '../../core/text/clean.js';
import { formatShared, type Shared } from './Shared.js';

const STYLE = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html, body { height: 100%; margin: 0; overflow: hidden; background: #121212; color: #dadada; }
body { display: flex; flex-direction: column; font: 16px system-ui, sans-serif; }
#screen { position: relative; flex: 1; min-width: 0; min-height: 0; overflow: hidden; touch-action: pinch-zoom; cursor: default; -webkit-user-select: none; user-select: none; }
#screen.selectable { -webkit-user-select: text; user-select: text; }
#backdrop, #text { position: absolute; inset: 0; width: 100%; height: 100%; }
#text { font-family: "DejaVu Sans Mono", Menlo, Consolas, "Noto Sans Mono", monospace; font-variant-ligatures: none; white-space: pre; -webkit-text-size-adjust: none; text-size-adjust: none; }
#text div { height: var(--row); line-height: var(--row); }
#text span { display: inline-block; vertical-align: top; }
#field { position: absolute; padding: 0; border: 0; opacity: 0; font-size: 16px; }
#news { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
button { border: 0; border-radius: 8px; background: #3a3a3a; color: #fff; font: inherit; touch-action: manipulation; }
button:active { background: #005f87; }
#bar { height: 26px; padding: 2px 6px; text-align: right; }
#download { height: 22px; padding: 0 10px; font-size: 13px; }
#pad { display: flex; gap: 8px; height: 162px; padding: 6px; background: #1c1c1c; -webkit-user-select: none; user-select: none; }
#arrows { display: grid; flex: none; grid: repeat(3, 50px) / repeat(3, 50px); }
#arrows button { font-size: 22px; touch-action: none; }
#arrows [value=up] { grid-area: 1 / 2; } #arrows [value=left] { grid-area: 2 / 1; }
#arrows [value=right] { grid-area: 2 / 3; } #arrows [value=down] { grid-area: 3 / 2; }
#keys { display: flex; flex: 1; flex-wrap: wrap; align-content: safe center; gap: 4px; overflow: auto; }
#keys button { flex: 1 0 44px; height: 46px; padding: 0 3px; font-size: 14px; }
#pad.bare { height: 58px; } #pad.bare #arrows { display: none; }
@media (orientation: landscape) {
  body:has(#pad:not([hidden])) { flex-direction: row; }
  body:has(#pad:not([hidden])) #bar { position: absolute; right: 0; bottom: 0; }
  #pad, #pad.bare { flex-direction: column; width: 162px; height: auto; padding-bottom: 30px; }
}`;
const ARROWS = Object.entries({ up: '↑', left: '←', right: '→', down: '↓' });

/** The whole file. `program` is the built script of hosts/web. */
export function pageOf(shared: Shared, program: string): string {
  const hashOf = (text: string): string =>
    `'sha256-${base64.encode(sha256(new TextEncoder().encode(text)))}'`;
  const policy = `default-src 'none'; script-src ${hashOf(program)}; style-src ${hashOf(STYLE)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`;
  const title = clean(shared.title).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main id="screen">
<canvas id="backdrop" aria-hidden="true"></canvas>
<div id="text"></div>
<input id="field" aria-label="The game takes your keys and text here" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="done">
</main>
<nav id="pad" aria-label="Controls" hidden>
<div id="arrows">${ARROWS.map(([key, arrow]) => `<button value="${key}" aria-label="${key}">${arrow}</button>`).join('')}</div>
<div id="keys"></div>
</nav>
<div id="bar"><button id="download" hidden>Get recording</button></div>
<div id="news" role="status" aria-live="polite"></div>
<noscript>This game needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
<script id="shared" type="application/json">${formatShared(shared).replaceAll('<', '\\u003c')}</script>
<script>${program}</script>
</body>
</html>
`;
}
