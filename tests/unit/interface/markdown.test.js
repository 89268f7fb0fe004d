import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Markdown } from '#renderer/components/markdown.tsx';

const render = (text) => renderToStaticMarkup(createElement(Markdown, null, text));

it('keeps HTML as text', () => {
  expect(render('<b>bold</b> and **strong**')).toContain(
    '&lt;b&gt;bold&lt;/b&gt; and <strong>strong</strong>',
  );
});

it("shows an image's description and not the image", () => {
  expect(render('![a chart](https://example.test/chart.png)')).toContain('<p>a chart</p>');
});

it.each(['https://example.test/', 'mailto:maya@example.test', 'tel:911'])(
  'opens %s outside the app',
  (url) => {
    expect(render(`[link](${url})`)).toContain(`<a href="${url}" title="${url}" target="_blank"`);
  },
);

it.each(['http://example.test/', 'javascript:void(0)', 'file:///notes.txt', '/main/plans', '//example.test'])(
  'leaves a link to %s as text',
  (url) => {
    expect(render(`[link](${url})`)).toContain('<p>link</p>');
  },
);
