// The style sheet of a shared page. Sizes are in rem, to follow the reader's zoom, and the
// game's own inks come as variables, such as --prize. It keeps to what Safari 15 knows.

const BASE = `
* { box-sizing: border-box; }
html { color-scheme: dark; background: #0d1322; -webkit-text-size-adjust: 100%; text-size-adjust: 100%; scroll-padding: 4.5rem 0 6rem; }
body { --sheet: #18213a; --key: #2a375c; --edge: #0b1020; --quiet: #b9c3dc; margin: 0; color: #f2f5fc; font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, p, dl, dd, ul, pre, fieldset { margin: 0; padding: 0; border: 0; min-width: 0; }
h1 { color: var(--ink); font-size: 1.125rem; line-height: 1.2; }
h1:focus { outline: 0; }
h2 { color: var(--accent); font-size: 1rem; letter-spacing: .03em; }
small, header p { color: var(--quiet); font-size: .875rem; font-weight: 400; }
svg { flex: none; width: 1.5rem; height: 1.5rem; fill: none; stroke: currentColor; stroke-width: 3; stroke-linecap: round; stroke-linejoin: round; }
kbd { color: var(--quiet); font: 600 .75rem/1 system-ui, sans-serif; }
canvas { position: absolute; top: 50%; left: 50%; transform: translate(-50%, -50%); image-rendering: pixelated; }
button, .choice, .thing { position: relative; display: flex; align-items: center; justify-content: center; gap: .5rem; min-width: 44px; min-height: 44px; margin: 0; padding: .5rem 1rem; border: 0; border-radius: .75rem; background: var(--key); box-shadow: 0 3px var(--edge); color: inherit; font: inherit; font-weight: 600; touch-action: manipulation; -webkit-tap-highlight-color: transparent; -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; }
button, .choice { cursor: pointer; }
button:active { box-shadow: none; filter: brightness(1.3); }
@media (hover: hover) { button:hover, .choice:hover { filter: brightness(1.15); } }
button:focus, input:focus, pre:focus, .choice:focus-within { outline: 3px solid var(--prize); outline-offset: 1px; }
.chief { background: var(--prize); color: #1a1400; }
.chief:focus { outline-color: #fff; }
.row { display: flex; align-items: center; gap: .5rem; }
.picture { position: relative; display: block; flex: none; }
header { display: flex; align-items: center; gap: .375rem; padding: .25rem .5rem .4rem .75rem; }
header > div { flex: 1; }
header > div span { display: inline-block; }
.tool { flex: none; padding: 0 .625rem; }
#news, .tiles .words { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
#warning:not(:empty) { position: fixed; z-index: 3; top: 0; right: 0; left: 0; max-width: 32rem; margin: auto; padding: .5rem 1rem; border-radius: 0 0 .75rem .75rem; background: #ffaf00; color: #000; font-weight: 600; pointer-events: none; }
@media (max-width: 40rem), (max-height: 26rem) { .tool:not(.back) span, .play .tool span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); } }
@media (forced-colors: active) { button, .choice, .thing, input { border: 1px solid; } }`;

const SHEETS = `
main, .desk { position: absolute; inset: 0; }
.desk { bottom: auto; display: flex; min-height: 100%; padding: 1.5rem; background: radial-gradient(at top, #22305a, #0d1322 70%); }
.behind { position: fixed; inset: 0; display: grid; opacity: .3; pointer-events: none; }
.sheet { position: relative; display: flex; flex-direction: column; width: 100%; max-width: 40rem; margin: auto; border-top: 4px solid var(--ink); border-radius: 1rem; background: var(--sheet); box-shadow: 0 1rem 3rem #0009; }
.sheet.wide { max-width: 64rem; }
.sheet.whole { max-width: none; margin: 0; }
.sheet header, footer { position: sticky; z-index: 1; background: inherit; border-radius: 1rem; }
.sheet header { top: 0; min-height: 3.5rem; padding: .5rem 1rem; }
footer { bottom: 0; padding: .75rem 1rem; box-shadow: 0 -.75rem .5rem -.25rem var(--sheet); }
footer.after-all { position: static; box-shadow: none; }
footer .row { flex-wrap: wrap; }
footer button { flex: 1 0 auto; min-height: 3rem; }
footer .picture { float: right; width: 35%; height: 6rem; margin: 0 0 .5rem .5rem; }
footer .text { margin-bottom: .25rem; }
footer .row { clear: both; }
.body { display: flex; flex: 1; flex-direction: column; gap: .75rem; padding: .25rem 1rem 1rem; }
.body > .picture { height: 22vh; min-height: 4rem; }
.banner { color: var(--ink); font-size: clamp(2rem, 11vw, 3.5rem); font-weight: 900; letter-spacing: .06em; line-height: 1.1; text-align: center; text-shadow: 0 .08em var(--edge); }
.text { display: grid; grid-template-columns: 100%; gap: .625rem; color: var(--ink); white-space: pre-wrap; }
.text:empty { display: none; }
.text h2:not(:first-child) { margin-top: .75rem; }
.text dl { display: grid; grid-template-columns: max-content 1fr; gap: .375rem .875rem; }
.text dt { color: var(--prize); font-weight: 700; }
.lead { color: #fff; font-size: 1.25rem; font-weight: 600; }
.text.news { font-weight: 600; }
pre { overflow-x: auto; padding: .75rem; border-radius: .5rem; background: linear-gradient(to left, var(--edge) 50%, #0b102000) right / 4rem 100% no-repeat local, linear-gradient(to left, #7f8db3, #7f8db300) right / 1rem 100% no-repeat var(--edge); }
code { font: .9375rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
code span { color: var(--ink); }
table { width: 100%; border-collapse: collapse; text-align: left; }
th, td { padding: .3rem .4rem; border-bottom: 1px solid var(--key); overflow-wrap: normal; }
.figure > div { display: flex; }
.figure button { flex-direction: column; gap: .125rem; max-width: 100%; margin: auto; padding: .25rem; filter: none; cursor: zoom-in; }
.figure img { min-width: 6rem; max-width: 100%; max-height: max(6rem, 32vh); border-radius: .5rem; background: #fff; object-fit: contain; }
.figure .large { position: fixed; inset: 0; z-index: 2; overflow: auto; overscroll-behavior: contain; background: var(--edge); }
.large button { flex: none; width: 100%; max-width: none; height: 100%; margin: 0; padding: 0; border-radius: 0; cursor: zoom-out; }
.large img { width: 100%; height: 100%; max-height: none; border-radius: 0; }
.large small { position: fixed; top: .5rem; right: .5rem; padding: .75rem 1rem; border-radius: .75rem; background: var(--key); color: #fff; }
@media (max-width: 40rem) and (orientation: portrait) { .large button { width: auto; min-width: 100%; } .large img { width: auto; min-width: 100vw; max-width: 200vw; height: 100vh; } }
.copy { display: flex; flex-wrap: wrap; align-items: center; gap: .75rem; }
.copy p { width: 100%; padding: .75rem; border-radius: .5rem; background: var(--edge); font-family: ui-monospace, Menlo, Consolas, monospace; -webkit-user-select: all; user-select: all; }
.field { display: grid; gap: .5rem; font-weight: 600; }
[type=text] { width: 100%; min-height: 3rem; padding: 0 .75rem; border: 2px solid #7f8db3; border-radius: .75rem; background: var(--edge); color: #fff; font: inherit; font-size: 1.25rem; }
.complaint { color: var(--warning); }
progress { width: 100%; height: 1.5rem; accent-color: var(--accent); }
@media (max-width: 40rem), (max-height: 26rem) {
  .desk { padding: .5rem; }
  .sheet header, footer, .body { padding-right: .75rem; padding-left: .75rem; }
}
@media (max-height: 26rem) { .banner { font-size: 1.75rem; } footer .picture { display: none; } footer { padding-top: .25rem; padding-bottom: .25rem; } }
@media (max-height: 22rem) { .sheet header, footer { position: static; } html { scroll-padding: 0; } }`;

const CHOICES = `
.list, fieldset { display: grid; grid-template-columns: 100%; gap: .625rem; }
.list > p { margin-top: -.25rem; padding: 0 1rem; color: var(--quiet); font-size: .875rem; }
.rows .item, .choice { flex: 1; justify-content: flex-start; min-height: 3rem; text-align: left; }
.words, .choice span { flex: 1; }
.words small { display: block; }
.detail { color: var(--quiet); font-size: .875rem; font-weight: 400; }
.rows:not(.pictured) .item:not([role=switch]) { flex-wrap: wrap; row-gap: 0; }
.rows:not(.pictured) .item:not([role=switch]) .words { flex-basis: auto; }
.achieved .detail { color: var(--calm); font-weight: 700; }
.columns { display: flex; margin: 0 -.5rem; gap: .25rem; font-size: clamp(.75rem, 3vw, 1rem); font-weight: 400; }
.columns span { flex: 2 1 0; } .columns :first-child { flex-grow: 1; } .columns :nth-child(2) { flex-grow: 3; } .columns :last-child { flex: 0 0 6em; }
[role=switch] .detail { flex: none; width: 2.75rem; height: 1.5rem; border-radius: 1rem; background: radial-gradient(circle at .75rem, #fff .55rem, #66739a .6rem); font-size: 0; }
[aria-checked=true] .detail { background: radial-gradient(circle at 2rem, var(--edge) .55rem, var(--calm) .6rem); }
@media (min-width: 50rem) { .wide .pictured { grid: repeat(var(--half), auto) / auto-flow minmax(0, 1fr); } }
.pictured .item { gap: .75rem; padding: .5rem; }
.pictured .picture { width: 28%; max-width: 9rem; height: clamp(3.5rem, 16vw, 5.5rem); }
.pictured .item .words:first-child { padding-left: .5rem; }
.cards { display: flex; flex-wrap: wrap; justify-content: center; }
.cards .item { flex: 0 1 clamp(19%, 14rem, 48%); flex-direction: column; justify-content: flex-start; padding: .625rem; font-size: 1.125rem; }
.cards .picture, .initial { width: 100%; height: clamp(4.5rem, 16vh, 10rem); }
.initial { color: var(--prize); font-size: clamp(3.5rem, 13vh, 8rem); line-height: 1.2; }
.tiles { grid-template-columns: repeat(auto-fill, minmax(3rem, 1fr)); }
.tiles h2 { grid-column: 1 / -1; margin-top: .25rem; }
.tiles .item { padding: 0; }
.tiles .detail { color: var(--ink); font-size: 1.125rem; font-weight: 800; }
.tiles [data-selected] { outline: 3px solid var(--prize); }
@media (min-width: 50rem) {
  .tiles { grid-template-columns: 14rem repeat(5, 3.25rem); align-items: center; gap: .4rem; }
  .tiles h2 { grid-column: 1; margin: 0; }
}
@media (min-width: 64rem) and (min-height: 40rem) { footer .picture { position: absolute; right: 1rem; bottom: 100%; width: 43%; height: min(32rem, 100vh - 17rem); } }
.choice { gap: .75rem; padding-left: 3rem; font-size: 1.0625rem; font-weight: 500; white-space: pre-wrap; }
.choice input { position: absolute; inset: 0; z-index: 1; width: 100%; height: 100%; margin: 0; border-radius: inherit; background: none; cursor: inherit; -webkit-appearance: none; appearance: none; }
.choice::before { content: ""; position: absolute; left: 1rem; width: .875rem; height: .875rem; border: 3px solid var(--key); border-radius: 50%; box-shadow: 0 0 0 2px var(--quiet); }
.many .choice::before { border-radius: .2rem; }
.taken::before { background: #fff; }
.choice.right, .choice.wrong { --key: #16402f; box-shadow: 0 0 0 2px var(--ink); --ink: var(--calm); }
.choice.wrong { --key: #4a2130; --ink: var(--enemy); }
.choice b { color: var(--ink); font-size: 1.25rem; line-height: 1; }
.stage { display: flex; flex: 1; flex-direction: column; gap: .5rem; }
.stars { flex: 1; color: var(--quiet); font-size: 1.375rem; line-height: 1; }
.stars b { color: var(--prize); }
#letters { width: 3rem; min-height: 44px; margin-left: auto; padding: 0; text-align: center; caret-color: transparent; }
#letters::placeholder { color: var(--quiet); }
#letters:focus { outline: 0; border-color: var(--prize); }
.things { position: relative; flex: 1; min-height: 9rem; max-height: 95vw; margin: auto 0; }
.thing { position: absolute; padding: 0; border: 2px solid var(--sheet); color: #fff; font-weight: 700; line-height: 1; white-space: nowrap; }
.thing .picture { position: absolute; inset: .5rem; }
.thing kbd::before { content: attr(data-key); }
.thing kbd { position: absolute; top: .5rem; left: .5rem; padding: .15rem .3rem; border-radius: .3rem; background: var(--key); }
.thing.marked, .thing.matched, .thing.picked, .thing:focus { z-index: 1; }
@media (pointer: coarse) { .choice kbd, .thing kbd { display: none; } }
.thing.question { background: var(--edge); }
.thing.marked, .thing.matched { --key: #16402f; box-shadow: 0 0 0 5px var(--calm); }
.thing.picked { box-shadow: 0 0 0 5px var(--prize); }
.whole .text { min-height: 4.2em; align-content: center; gap: 0; font-size: clamp(1.125rem, 3.5vh, 1.75rem); text-align: center; }`;

const PLAY = `
.play { position: fixed; inset: 0; display: grid; grid: "bar" "panel" "board" minmax(7rem, 1fr) "story" "pad" / 100%; overflow-y: auto; }
.play header { grid-area: bar; background: var(--sheet); }
.play h1 { font-size: .9375rem; } .play header p { font-size: .8125rem; line-height: 1.2; }
.panel { grid-area: panel; padding: .25rem .5rem; background: var(--sheet); }
.figures { display: flex; flex-wrap: wrap; gap: .25rem; line-height: 1.15; text-align: center; overflow-wrap: normal; }
.figures div { flex: 1 0 auto; min-width: 3rem; padding: .15rem .2rem .3rem; border-radius: .4rem; background-color: var(--edge); }
.gauge { background-image: linear-gradient(to right, var(--ink) var(--share), var(--key) 0); background-position: bottom; background-size: 100% .25rem; background-repeat: no-repeat; }
.figures dt { color: var(--quiet); font-size: .75rem; }
.figures dd { font-size: .9375rem; font-weight: 700; font-variant-numeric: tabular-nums; white-space: nowrap; }
@media (max-width: 34rem) { .many-figures div { display: flex; align-items: baseline; justify-content: center; gap: .3rem; } .many-figures dd { font-size: .8125rem; } }
.legend { display: grid; grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr)); gap: .375rem; color: var(--quiet); font-size: .875rem; }
.legend li { display: flex; align-items: center; gap: .5rem; }
.legend .picture { width: 2rem; height: 2rem; }
.panel .legend { display: none; }
.board { position: relative; grid-area: board; overflow: hidden; touch-action: pinch-zoom; cursor: pointer; -webkit-user-select: none; user-select: none; }
.behind .board { grid-area: auto; }
.live .board { background: #080808; cursor: crosshair; touch-action: none; }
.alarm { z-index: 1; grid-area: board; place-self: start center; margin: .25rem; padding: .2rem .75rem; border-radius: 1rem; background: var(--warning); color: #000; font-weight: 800; text-align: center; pointer-events: none; }
.story { grid-area: story; min-height: 3.9rem; padding: .125rem .75rem; font-size: .9375rem; line-height: 1.3; }
.story .list { display: flex; flex-wrap: wrap; margin: .25rem 0; }
.story .item { padding-inline: .25rem; text-align: center; overflow-wrap: normal; }
.story .detail { position: absolute; top: .2rem; left: .35rem; font-size: .6875rem; font-weight: 600; }
.goal { color: var(--accent); }
.live .story { z-index: 1; grid-area: board; align-self: end; min-height: 0; padding: 0; text-align: center; pointer-events: none; }
.live .story p { padding: .2rem .5rem; background: #0d1322; }
.pad { grid-area: pad; display: flex; flex-wrap: wrap; align-items: flex-end; justify-content: space-between; gap: .5rem; padding: .5rem; background: var(--sheet); }
.pad button { padding: .6rem 0 0; font-weight: 500; font-size: .75rem; line-height: 1; touch-action: none; }
.pad kbd { position: absolute; top: .2rem; left: .35rem; font-size: .6875rem; }
.pad .idle { background: none; box-shadow: inset 0 0 0 1px var(--key); color: var(--quiet); font-weight: 400; }
.keys { display: grid; flex: 1 1 11rem; grid-template-columns: repeat(auto-fit, minmax(3.4rem, 1fr)); gap: .375rem .25rem; }
.cross { display: grid; grid: "name up ." "left down right" / 44px 44px 44px; gap: .375rem .2rem; }
.live .cross { grid: "name up ." 3.4rem "left down right" 3.4rem / 3.4rem 3.4rem 3.4rem; }
.live .keys { flex-basis: 8rem; }
.cross small { grid-area: name; place-self: end center; font-size: .75rem; }
.cross button { padding: 0; background: #31508f; }
.cross + .cross button { background: #5d3a8a; }
.cross kbd { color: #fff; }
.cross .up { grid-area: up; } .cross .left { grid-area: left; } .cross .down { grid-area: down; } .cross .right { grid-area: right; }
.left svg { transform: rotate(-90deg); } .down svg { transform: rotate(180deg); } .right svg { transform: rotate(90deg); }
@media (orientation: landscape) and (min-width: 34rem) {
  .play { grid: "bar panel" "board panel" minmax(0, 1fr) "board pad" "story pad" / minmax(0, 1fr) min-content; }
  .pad { width: 15.5rem; } .pad.double { width: 19.25rem; }
  .live { grid-template-areas: "bar panel" "board panel" "board pad" "board pad"; }
  .panel { padding-top: .5rem; }
  .story { min-height: 3.2rem; text-align: center; }
  .pad { align-content: flex-end; }
  .play .tool span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
}
@media (orientation: landscape) and (min-width: 60rem) and (min-height: 36rem) {
  .play { grid: "bar bar" "board panel" minmax(0, 1fr) "board pad" "story pad" / minmax(0, 1fr) 19.25rem; }
  .live { grid-template-areas: "bar bar" "board panel" "board pad" "board pad"; }
  .play .tool span { position: static; width: auto; height: auto; clip-path: none; }
  .play h1 { font-size: 1.25rem; }
  .pad { width: 19.25rem; justify-content: space-around; }
  .keys { flex-basis: 100%; grid-template-columns: repeat(3, 1fr); }
  .pad .keys button { font-size: .875rem; }
  .story { min-height: 5.4rem; padding-block: .375rem; font-size: 1.125rem; }
  .panel { overflow: hidden; }
  .figures { display: grid; grid-template-columns: 1fr 1fr; gap: .5rem; }
  .figures dt { font-size: .875rem; } .figures dd { font-size: 1.375rem; }
  .panel .legend { display: grid; margin-top: 1rem; }
}
.play.bare { grid: "bar" "board" minmax(7rem, 1fr) "story" / 100%; }
.bare .panel { display: none; }
.bare .story { width: 100%; max-width: 60rem; margin: 0 auto .5rem; text-align: center; }
.bare .news p { margin-bottom: .4em; }`;

/** Without the spaces that are only for reading, as every page carries it. */
export const STYLE = (BASE + SHEETS + CHOICES + PLAY).replace(/\s*([{};])\s*|([:,]) /g, '$1$2');
