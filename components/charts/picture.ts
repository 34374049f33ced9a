/** Draws a view as a PNG that stands alone: its question, answer, legend, chart and source. */

export interface Caption {
  title: string;
  answer: string;
  footnotes: string[];
}

interface Key {
  text: string;
  color?: string;
  ownLine: boolean;
}

/** One of a view's charts. */
interface Part {
  title?: string;
  chart: HTMLImageElement;
  keys: Key[];
}

const PADDING = 28;
const LEAST_WIDTH = 560;
const PIXEL_RATIO = 2;
const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'opacity',
  'paint-order',
  'font-size',
  'font-weight',
  'font-family',
];

/** An image can't reach the page's style sheet, so each element takes its styles along. */
async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = document.importNode(svg, true);
  copy.removeAttribute('style');
  const copies = copy.querySelectorAll<SVGElement>('*');
  svg.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[index].style.setProperty(name, style.getPropertyValue(name));
  });
  // Labels may reach a little past the chart's own box.
  const { width, height } = svg.getBoundingClientRect();
  copy.setAttribute('viewBox', `${-PADDING} 0 ${width + 2 * PADDING} ${height}`);
  copy.setAttribute('width', `${width + 2 * PADDING}`);
  copy.setAttribute('height', `${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** The legend's items, and the rows of a pie's table, each with the colour of its swatch. */
function keysOf(figure: HTMLElement): Key[] {
  const headings = [...figure.querySelectorAll('thead th')].map(({ textContent }) => textContent);
  return [...figure.querySelectorAll('tbody tr, [data-legend] li')].map((item) => {
    const swatch = item.querySelector('.swatch');
    const ownLine = item instanceof HTMLTableRowElement;
    const cells = ownLine
      ? [...item.cells].map(
          (cell, at) => `${at ? `${headings[at]}: ` : ''}${cell.innerText.replace(/\n+/g, ', ')}`,
        )
      : [];
    return {
      text: ownLine ? cells.join(' · ') : item.textContent,
      color: swatch ? getComputedStyle(swatch).backgroundColor : undefined,
      ownLine,
    };
  });
}

async function partOf(panel: HTMLElement): Promise<Part> {
  const svg = panel.querySelector<SVGSVGElement>('.chart-box svg');
  if (!svg) throw new Error('There is no chart to draw.');
  return { title: panel.querySelector('h3')?.textContent, chart: await imageOf(svg), keys: keysOf(panel) };
}

export async function pictureOf(figure: HTMLElement, caption: Caption): Promise<Blob> {
  const panels = [...figure.querySelectorAll<HTMLElement>('[data-panel]')];
  const parts = await Promise.all((panels.length > 0 ? panels : [figure]).map(partOf));
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw pictures.');
  const page = getComputedStyle(figure);
  const [ink, muted, surface] = ['ink', 'muted', 'surface'].map((name) =>
    page.getPropertyValue(`--color-${name}`),
  );
  const width = Math.max(LEAST_WIDTH, ...parts.map(({ chart }) => chart.width));
  let [x, y] = [PADDING, PADDING];

  const write = (text: string, font: string, color: string, lineHeight: number): void => {
    Object.assign(pen, { font, fillStyle: color, textBaseline: 'top' });
    for (const word of text.split(' ')) {
      if (x > PADDING && x + pen.measureText(word).width > width - PADDING)
        [x, y] = [PADDING, y + lineHeight];
      pen.fillText(word, x, y);
      x += pen.measureText(`${word} `).width;
    }
  };
  const skip = (height: number): void => void ([x, y] = [PADDING, y + height]);
  const drawPart = ({ title, chart, keys }: Part): void => {
    skip(34);
    if (title) {
      write(title, `600 14px ${page.fontFamily}`, ink, 20);
      skip(22);
    }
    pen.drawImage(chart, (width - chart.width) / 2, y);
    skip(chart.height + 14);
    for (const { text, color, ownLine } of keys) {
      pen.font = `13px ${page.fontFamily}`;
      if (x > PADDING && x + pen.measureText(text).width + 16 > width - PADDING) skip(20);
      if (color) {
        pen.fillStyle = color;
        pen.fillRect(x, y + 1, 10, 10);
        x += 16;
      }
      write(text, pen.font, color ? ink : muted, 20);
      x += ownLine ? width : 12;
    }
  };
  const draw = (): void => {
    [x, y] = [PADDING, PADDING];
    write(caption.title, `600 21px ${page.getPropertyValue('--font-serif')}`, ink, 27);
    skip(32);
    write(caption.answer, `15px ${page.fontFamily}`, ink, 21);
    parts.forEach(drawPart);
    skip(12);
    for (const footnote of caption.footnotes) {
      skip(18);
      write(footnote, `12px ${page.fontFamily}`, muted, 18);
    }
  };

  // The first pass only finds the height.
  draw();
  Object.assign(canvas, { width: width * PIXEL_RATIO, height: (y + 12 + PADDING) * PIXEL_RATIO });
  pen.fillStyle = surface;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PIXEL_RATIO, PIXEL_RATIO);
  draw();
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture is too large.')))),
  );
}
