// A SCORM package in Chromium, inside a frame of an LMS that scorm-again stands for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { clockOf } from '../../support/browser/clock.js';
import { escape, fileWith, lacks, read, scratch } from '../../support/files.js';
import { openPage } from '../../support/browser/pages.js';
import { CORRIDOR } from '../../support/quizzes.js';

const SHEET = 'question,answer,points\nFirst?,a,1\nSecond?,b,3\n';

/** The parts of the package that `share` makes of a sheet, as texts. */
function packageOf(sheet, ...flags) {
  const out = join(scratch(), 'quiz.zip');
  const { status, stderr } = escape(['share', ...flags, sheet, '--scorm', '--output', out]);
  if (status !== 0) return { stderr };
  const parts = Object.entries(unzipSync(readFileSync(out)));
  return Object.fromEntries(parts.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

it('has a manifest at its root that names its page', () => {
  const parts = packageOf(fileWith(SHEET, 'R&D <1>.csv'));
  expect(Object.keys(parts)).toEqual(['imsmanifest.xml', 'index.html']);
  expect(parts['imsmanifest.xml']).toMatch(
    /<schemaversion>1\.2<[^]*<title>R&#38;D &#60;1&#62;<[^]*scormtype="sco" href="index.html"/,
  );
});

it('is refused for an exam, and for a game with no questions', () => {
  expect(packageOf(fileWith(SHEET, 'q.csv'), '--exam').stderr).toMatch(/holds no key/);
  expect(packageOf(fileWith(CORRIDOR)).stderr).toMatch(/needs a game with questions/);
});

describe.skipIf(lacks('chromium')).concurrent('the page of a package', () => {
  let made;
  const pageOf = () =>
    (made ??= packageOf(
      fileWith(SHEET, 'q.csv'),
      ...[fileWith(CORRIDOR), '--tas', '0', '--skills', '4', '--questions'],
    )['index.html']);

  /** Opens it in a browser of its own, two frames under an LMS that has kept `cmi`. */
  async function visit({ onTestFinished }, cmi) {
    const ui = await openPage(fileWith('<p>LMS</p>', 'game.html'), {
      reducedMotion: 'reduce',
      onFinished: onTestFinished,
    });
    const { page } = ui;
    await page.addScriptTag({ content: read('node_modules/scorm-again/dist/scorm12.min.js') });
    await page.evaluate(
      `API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify({ cmi })});
      commits = []; faults = [];
      API.on('LMSCommit', () => commits.push(JSON.parse(JSON.stringify(API.cmi))));
      const set = API.LMSSetValue.bind(API);
      API.LMSSetValue = (...pair) => { const said = set(...pair); if (said !== 'true') faults.push(pair); return said; };
      const outer = document.body.appendChild(Object.assign(document.createElement('iframe'), { width: 700, height: 500 }));
      outer.contentDocument.body.append(Object.assign(document.createElement('iframe'), { name: 'sco', width: 680, height: 460, srcdoc: ${JSON.stringify(pageOf())} }));`,
    );
    const frame = await vi.waitFor(() => page.frame('sco') ?? Promise.reject(), 20_000);
    await frame.waitForSelector('#title');
    const { text, shows, pass } = clockOf(frame);
    /** Walks to the next question and types what `reply` gives for it. */
    const answer = async (reply) => {
      await frame.focus('#title');
      await vi.waitFor(async () => {
        if (!/First\?|Second\?/.test(await text())) await page.keyboard.press('d');
        expect(await text()).toMatch(/Your answer/);
      }, 20_000);
      await pass();
      await frame.fill('#field', reply(/First\?/.test(await text()) ? 'a' : 'b'));
      await page.keyboard.press('Enter');
      await shows(/Right!|Not right/);
      const kept = await page.evaluate('commits[commits.length - 1]');
      await pass();
      await frame.click('text=Go on');
      return kept;
    };
    return { page, shows, text, answer };
  }

  it('reports each first try, and goes on in another browser from what the LMS has kept', async (test) => {
    const core = { student_id: '7', student_name: 'Roe, Ann' };
    const first = await visit(test, { core });
    await first.shows('Roe, Ann');
    let missed;
    const afterMiss = await first.answer((right) => ((missed = right), 'no'));
    expect(afterMiss.core).toMatchObject({ score: { raw: '0' }, lesson_status: 'incomplete' });
    const raw = missed === 'a' ? '75' : '25';
    const { suspend_data, core: kept } = await first.answer((right) => right);
    expect(kept).toMatchObject({ score: { raw, max: '100' }, exit: 'suspend' });
    await first.page.evaluate(`document.querySelector('iframe').remove()`);
    expect(await first.page.evaluate('[API.isTerminated(), faults]')).toEqual([true, []]);

    const second = await visit(test, {
      core: { ...core, lesson_status: 'incomplete' },
      suspend_data,
    });
    await second.shows(/Mastered 1\D+2/);
    await second.answer((right) => (expect(right).toBe(missed), right));
    await vi.waitFor(async () => {
      if (/Your answer/.test(await second.text())) await second.answer((right) => right);
      else await second.page.keyboard.press('d');
      expect(await second.text()).toContain(`first tries: ${raw} out of 100`);
    }, 30_000);
    expect(await second.text()).not.toMatch(/code|recording/);
    expect(
      await second.page.evaluate('[commits[commits.length - 1].core, faults, localStorage.length]'),
    ).toMatchObject([{ score: { raw }, lesson_status: 'completed' }, [], 0]);
  });

  it('asks for a name outside an LMS, as any page does', async ({ onTestFinished }) => {
    const ui = await openPage(fileWith(pageOf(), 'game.html'), { onFinished: onTestFinished });
    await ui.shows('What is your name');
  });
});
