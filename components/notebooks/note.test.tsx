import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Note } from './note';

const html = (text: string) => renderToStaticMarkup(<Note text={text} />);

it('lays out Markdown under the page’s own heading', () => {
  expect(html('# Cats\n\n**Black** ones')).toContain('<h2>Cats</h2>\n<p><strong>Black</strong> ones</p>');
  expect(html('| a |\n| - |\n| 1 |')).toContain('<td>1</td>');
  expect(html('[Explore](/s/sample/explore)')).toContain('href="/s/sample/explore"');
});

it('shows HTML as text', () => {
  expect(html('<script>alert(1)</script>\n\n<b onclick="x()">b</b>')).toBe(
    '<div class="note">&lt;script&gt;alert(1)&lt;/script&gt;\n<p>&lt;b onclick=&quot;x()&quot;&gt;b&lt;/b&gt;</p></div>',
  );
});

it.each(['javascript:alert(1)', 'JaVa&#115;cript:alert(1)', 'data:text/html,a'])(
  'makes no link to %s',
  (address) => {
    expect(html(`[Open](${address})`)).toBe('<div class="note"><p>Open</p></div>');
  },
);

it.each(['![A dog](http://127.0.0.1/dog.png)', '![A dog][1]\n\n[1]: /dog.png'])(
  'loads no picture for %j',
  (text) => {
    expect(html(text)).toContain('[Picture not shown: A dog]');
    expect(html(text)).not.toContain('dog.png');
  },
);
