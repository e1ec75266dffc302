// The HTML files of a shared game and of the desk. Their policy lets only their own script and style run, and allows no request.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { clean } from '../../core/text/clean.js';
import { formatShared, type Shared } from './Shared.js';
import { STYLE } from './style.js';

/** The whole file. `program` is the built script of hosts/web. */
export function pageOf(shared: Shared, program: string): string {
  const policy = policyOf([program], [STYLE]);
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

/** The whole file of the desk. `game` is the script of a quiz's page, which is tried in a tab under the desk's policy. */
export function deskPageOf(program: string, style: string, game: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyOf([program, game], [style, STYLE])}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Teacher's desk</title>
<style>${style}</style>
</head>
<body>
<div id="desk"></div>
<noscript>The desk needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
<script id="game" type="text/plain">${base64.encode(deflateSync(strToU8(game), { level: 9 }))}</script>
<script>${program}</script>
</body>
</html>
`;
}

/** The `game` of `deskPageOf`, from the text of its element. */
export function gameInDesk(packed: string): string {
  return strFromU8(inflateSync(base64.decode(packed)));
}

/** The security policy of a page that has some scripts and styles. */
function policyOf(scripts: readonly string[], styles: readonly string[]): string {
  const hashesOf = (texts: readonly string[]): string =>
    texts
      .map((text) => `'sha256-${base64.encode(sha256(new TextEncoder().encode(text)))}'`)
      .join(' ');
  return `default-src 'none'; script-src ${hashesOf(scripts)}; style-src ${hashesOf(styles)}; worker-src blob:; img-src data:; media-src blob:; base-uri 'none'; form-action 'none'`;
}
