import { Chart, type ChartArea, type ChartOptions, type Plugin, Tooltip } from 'chart.js';
import { frameOptions, markPainter, type Scene } from './config.ts';
import { pointingOptions, type Target, targetsOf } from './pointing.ts';

Chart.register(Tooltip);

export interface LiveScene extends Scene {
  readonly onRow?: (row: number) => void;
}

const frameKey = ({ axes, palette }: Scene): string =>
  JSON.stringify([axes.plot.x, axes.plot.y, axes.width, axes.margin, palette]);

/**
 * A chart that keeps up with a slider. Chart.js's `update` is its dearest step, so it runs only when the axes change,
 * and is given points only once a pointer is over them.
 */
export class LiveChart {
  readonly #chart: Chart<'scatter', Target[]>;
  #scene: LiveScene;
  #targets: Target[] | null = null;

  constructor(canvas: HTMLCanvasElement, scene: LiveScene, onLayout: (area: ChartArea) => void) {
    this.#scene = scene;
    const hooks: Plugin<'scatter'> = {
      id: 'live',
      afterLayout: ({ chartArea }) => onLayout(chartArea),
      beforeEvent: (_, { replay }) => {
        if (!(replay || this.#targets)) this.#update(targetsOf(this.#scene.axes.plot));
      },
    };
    const plugins = [markPainter(() => this.#scene), hooks];
    const data = { datasets: [{ data: [] }] };
    this.#chart = new Chart<'scatter', Target[]>(canvas, { type: 'scatter', data, options: this.#options(), plugins });
  }

  show(scene: LiveScene): void {
    const shown = this.#scene;
    this.#scene = scene;
    if (scene.axes === shown.axes && scene.palette === shown.palette) return;
    if (this.#targets || frameKey(scene) !== frameKey(shown)) this.#update(null);
    else this.#chart.render();
  }

  destroy(): void {
    this.#chart.destroy();
  }

  #options(): ChartOptions<'scatter'> {
    return {
      ...frameOptions(this.#scene),
      ...pointingOptions(this.#scene.axes.plot, this.#scene.palette),
      onClick: (_, [hit]) => {
        const row = hit && this.#targets?.[hit.index].row;
        if (row) this.#scene.onRow?.(row);
      },
    };
  }

  #update(targets: Target[] | null): void {
    this.#targets = targets;
    this.#chart.data.datasets[0].data = targets ?? [];
    this.#chart.options = this.#options();
    this.#chart.update();
  }
}
