// A question's picture, which a press enlarges to the whole window.
import { Component, h, type ComponentChild } from 'preact';
import { element, plain } from '../dom.js';

/** Enlarging it is the page's own affair: the game hears of no key or tap until it is small again. */
export class EnlargeableImage extends Component<
  { image: string; alt?: string },
  { isLarge?: boolean }
> {
  /** One button in both sizes, so that the focus stays on it. */
  override render(): ComponentChild {
    const [{ image, alt = 'A picture, with no description' }, { isLarge }] = [
      this.props,
      this.state,
    ];
    return h(
      'div',
      { class: 'figure' },
      h(
        'div',
        { class: isLarge ? 'large' : '' },
        h(
          'button',
          {
            onClick: (event: MouseEvent) => this.onClick(event),
            onKeyDown: (event: KeyboardEvent) => this.onKey(event),
            onBlur: () => this.setState({ isLarge: false }),
          },
          h('img', { src: image, alt: plain(alt) }),
          h('small', null, isLarge ? 'Close' : 'Enlarge'),
        ),
      ),
    );
  }

  /** After a pointer has closed it, the keys go back to the answer. The second half of a double click is ignored. */
  private onClick({ currentTarget, detail }: MouseEvent): void {
    const isLarge = !this.state.isLarge;
    if (detail > 1) return;
    // Safari gives a clicked button no focus.
    if (isLarge) (currentTarget as HTMLElement).focus();
    else if (detail > 0) (element('field') ?? element('title')).focus({ preventScroll: true });
    this.setState({ isLarge });
  }

  /** While it is large, Escape closes it and the arrows scroll it. */
  private onKey(event: KeyboardEvent): void {
    if (!this.state.isLarge) return;
    event.stopPropagation();
    if (event.key === 'Escape') this.setState({ isLarge: false });
  }
}
