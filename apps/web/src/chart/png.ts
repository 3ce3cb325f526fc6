import type { Plot } from '@expit/report';
import { Chart, Legend, type Plugin, SubTitle, Title } from 'chart.js';
import { download } from '../ui/download.ts';
import { frameOptions, keyMarks, markPainter } from './config.ts';
import { colourOf, palettes } from './palette.ts';

const [WIDTH, HEIGHT] = [960, 560];
const palette = palettes.light;

const paper: Plugin<'scatter'> = {
  id: 'paper',
  beforeDraw({ ctx, width, height }) {
    ctx.fillStyle = palette.paper;
    ctx.fillRect(0, 0, width, height);
  },
};

/** Saves a plot for a slide or a paper: on white, at one size whatever the screen, with its title, legend and note. */
export function downloadPng(plot: Plot): void {
  const scene = { plot, palette };
  const keys = keyMarks(plot).map(({ label = '', series }) => ({
    text: label,
    fillStyle: colourOf(palette, series),
    fontColor: palette.text,
    lineWidth: 0,
  }));
  const height = Math.min(Math.max(HEIGHT, 24 * (plot.y.categories?.length ?? 0)), 4000);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const noteLines = plot.note?.match(/\S.{0,140}(?=\s|$)/g) ?? [];
  const chart = new Chart(canvas, {
    type: 'scatter',
    data: { datasets: [] },
    plugins: [paper, markPainter(() => scene), Title, SubTitle, Legend] as Plugin<'scatter'>[],
    options: {
      ...frameOptions(scene),
      responsive: false,
      devicePixelRatio: 2,
      layout: { padding: 24 },
      plugins: {
        title: { display: true, text: plot.title, align: 'start', color: palette.ink, font: { size: 18 } },
        subtitle: {
          display: true,
          text: noteLines,
          color: palette.text,
          position: 'bottom',
          align: 'start',
          padding: { top: 12 },
        },
        legend: { align: 'start', labels: { boxWidth: 12, generateLabels: () => keys } },
      },
    },
  });
  canvas.toBlob((blob) => {
    chart.destroy();
    if (blob) download(plot.title, 'png', blob);
  });
}
