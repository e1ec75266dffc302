// The HTML file of a shared game. Its policy lets only its own script and style run, and allows no request.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64 } from '@scure/base';
import { clean } from '../../core/text/clean.js';
import { formatShared, type Shared } from './Shared.js';
import { STYLE } from './style.js';

/** The whole file. `program` is the built script of hosts/web. */
export function pageOf(shared: Shared, program: string): string {
  const hashOf = (text: string): string =>
    `'sha256-${base64.encode(sha256(new TextEncoder().encode(text)))}'`;
  const policy = `default-src 'none'; script-src ${hashOf(program)}; style-src ${hashOf(STYLE)}; worker-src blob:; img-src data:; media-src blob:; base-uri 'none'; form-action 'none'`;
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
<main>
<div id="screen"></div>
<div id="warning" role="alert"></div>
<div id="news" role="status"></div>
</main>
<noscript>This game needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
<script id="shared" type="application/json">${formatShared(shared).replaceAll('<', '\\u003c')}</script>
<script>${program}</script>
</body>
</html>
`;
}
