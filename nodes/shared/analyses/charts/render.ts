import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { JsonObject } from '../../json';
import { pause } from '../../table/pause';

export const FONT = 'DejaVu Sans';
const ZOOM = 1.5;

type Rasterize = (svg: string) => Uint8Array;
let rasterizer: Promise<Rasterize> | undefined;

/** Draws a Vega-Lite spec as a PNG, with no native addon and none of the host's fonts. */
export async function renderChart(spec: JsonObject): Promise<Uint8Array> {
	const { parse, View } = await import('vega');
	const { compile } = await import('vega-lite');
	await pause();
	// Vega marks the data objects that it is given.
	const copy = JSON.parse(JSON.stringify(spec)) as Parameters<typeof compile>[0];
	const view = new View(parse(compile(copy).spec), { renderer: 'none' });
	const svg = await view.toSVG();
	view.finalize();
	const rasterize = await (rasterizer ??= loadRasterizer());
	await pause();
	// XML has no way to write a control character that a cell may hold.
	return rasterize(svg.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));
}

async function loadRasterizer(): Promise<Rasterize> {
	const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
	await initWasm(await readFile(require.resolve('@resvg/resvg-wasm/index_bg.wasm')));
	const font = {
		fontBuffers: [await readFile(join(__dirname, 'font', 'DejaVuSans.ttf'))],
		defaultFontFamily: FONT,
	};
	return (svg) => {
		const drawing = new Resvg(svg, { font, fitTo: { mode: 'zoom', value: ZOOM } });
		const image = drawing.render();
		const png = image.asPng();
		image.free();
		drawing.free();
		return png;
	};
}
