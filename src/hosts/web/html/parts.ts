// Each kind of part that a form can have, as HTML.
import { h, type ComponentChild } from 'preact';
import { widthOf } from '../../../core/text/width.js';
import type { FieldPart, Part, StagePart } from '../../../ui/Form.js';
import { plain } from '../dom.js';
import { choicesOf, listOf } from './lists.js';
import { inked, type Page } from './Page.js';
import { Picture } from './pictures.js';
import { paragraphsOf } from './text.js';

/** A phone must not mend or capitalize what is typed: it may be the very thing that is asked. */
const AS_TYPED = {
  type: 'text',
  autocomplete: 'off',
  autocapitalize: 'off',
  spellcheck: false,
  // Where this is a property, any text would switch it on; the attribute is the same everywhere.
  AUTOCORRECT: 'off',
  dir: 'auto',
} as const;

/** One part. */
export function partOf(part: Part, page: Page): ComponentChild {
  switch (part.kind) {
    case 'text': {
      const { paragraphs, purpose, ink } = part;
      const id = purpose === 'lead' ? purpose : undefined;
      const blocks = id
        ? h('p', { dir: 'auto' }, plain(paragraphs.join('\n')))
        : paragraphsOf(paragraphs, page);
      return h('div', { id, class: `text ${purpose ?? ''}`, style: inked(ink ?? 'text') }, blocks);
    }
    case 'list':
      return listOf(part, page);
    case 'choices':
      return choicesOf(part, page);
    case 'field':
      return fieldOf(part, page);
    case 'stage':
      return stageOf(part, page);
    case 'picture':
      return h(Picture, { draw: part.picture, page });
    case 'progress':
      // With no value the bar keeps moving, so a task that tells no progress does not look stuck.
      return h('progress', { value: part.share || undefined, 'aria-labelledby': 'title' });
  }
}

/** The element keeps its own text, so that no frame disturbs an input method. */
function fieldOf({ label, complaint, field }: FieldPart, { presses }: Page): ComponentChild {
  const keep = (event: InputEvent): void => {
    const input = event.target as HTMLInputElement;
    field.text = input.value;
    if (!presses.isComposing && input.value !== field.text) input.value = field.text;
  };
  return h(
    'div',
    { class: 'field' },
    h('label', { for: 'field' }, plain(label)),
    h('input', {
      ...AS_TYPED,
      id: 'field',
      enterkeyhint: 'done',
      defaultValue: field.text,
      'aria-invalid': Boolean(complaint),
      'aria-describedby': complaint ? 'complaint' : undefined,
      onInput: keep,
    }),
    complaint && h('p', { id: 'complaint', class: 'complaint' }, plain(complaint)),
  );
}

/** The round's stars, the things in their places, and a field for letters that no key gives by itself. */
function stageOf({ things, round }: StagePart, page: Page): ComponentChild {
  const { presses } = page;
  const type = (event: InputEvent): void => {
    const input = event.target as HTMLInputElement;
    if (presses.isComposing) return;
    const [key] = input.value.normalize();
    input.value = '';
    if (key) presses.deliver([{ key }]);
  };
  // One size for texts of a length, so that size gives nothing away.
  const longest = Math.max(...things.map(({ label, picture }) => (picture ? 0 : widthOf(label))));
  const cards = things.map(({ x, y, width, height, label, picture, state, run }, index) => {
    const letters = widthOf(label) > 1 ? longest : 1;
    const style = {
      left: `${x}%`,
      top: `${y}%`,
      width: `${width}%`,
      height: `${height}%`,
      fontSize: `max(1rem, min(${(1.15 * width) / (letters + 0.6)}vw, ${0.36 * height}vh))`,
    };
    const press = run ? presses.clicking(run) : { role: 'img' };
    return (
      state !== 'hidden' &&
      h(
        run ? 'button' : 'div',
        { class: `thing ${state ?? ''}`, style, 'aria-label': plain(label) || '?', ...press },
        picture ? h(Picture, { draw: picture, page }) : plain(label),
        run && h('kbd', { 'aria-hidden': true, 'data-key': index + 1 }),
      )
    );
  });
  return h(
    'div',
    { class: 'stage' },
    h(
      'div',
      { class: 'row' },
      round && starsOf(round),
      h('input', {
        ...AS_TYPED,
        id: 'letters',
        'aria-label': 'Type a letter',
        placeholder: '⌨',
        onInput: type,
        oncompositionend: type,
      }),
    ),
    things.length > 0 && h('div', { class: 'things' }, cards),
  );
}

/** A bright star for each question that is done, and a faint one for each to come. */
function starsOf({ done, of }: NonNullable<StagePart['round']>): ComponentChild {
  return h(
    'span',
    { class: 'stars', role: 'img', 'aria-label': `${done} of ${of}` },
    h('b', null, '★'.repeat(done)),
    '☆'.repeat(Math.max(0, of - done)),
  );
}
