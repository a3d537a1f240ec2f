import { parseArgs } from 'node:util';
import { Problem } from '../../../nodes/shared/problem';
import { main } from '../../../scripts/runtime/main';
import { buildInto } from '../../../scripts/runtime/pack';
import { besideGreatExpectations } from '../quality/speed';
import { besidePandas } from './beside-pandas';
import { BUILD_FOLDER } from './built';
import { SHAPES, type Shape } from './data';
import { insideN8n } from './inside-n8n';
import { OPERATIONS } from './operations';
import type { Plan } from './plan';

const CHOICES = {
	parts: ['pandas', 'n8n', 'quality'],
	shapes: Object.keys(SHAPES),
	operations: Object.keys(OPERATIONS),
	sources: ['file', 'items'],
};

main(async () => {
	const text = { type: 'string' } as const;
	const { values } = parseArgs({
		options: {
			parts: text,
			shapes: text,
			operations: text,
			sources: text,
			rows: text,
			rounds: text,
			headline: { type: 'boolean' },
		},
	});
	const chosen = (flag: keyof typeof CHOICES): string[] => {
		const list = values[flag]?.split(',') ?? CHOICES[flag];
		if (list.every((one) => CHOICES[flag].includes(one))) return list;
		throw new Problem(`--${flag} takes some of ${CHOICES[flag].join(',')}`);
	};
	const plan: Plan = {
		shapes: chosen('shapes') as Shape[],
		sizes: (values.rows ?? '1000,100000,1000000').split(',').map(Number),
		operations: chosen('operations'),
		sources: chosen('sources'),
		rounds: Number(values.rounds ?? 1),
	};
	const parts = chosen('parts');
	await buildInto(BUILD_FOLDER);

	if (values.headline) {
		const narrow: Plan = { ...plan, shapes: ['narrow'], sources: ['file'] };
		if (parts.includes('pandas')) await besidePandas({ ...narrow, sizes: [1_000_000] });
		if (parts.includes('n8n'))
			await insideN8n({ ...narrow, sizes: [100_000], operations: ['aggregate'], rounds: 3 });
		return;
	}
	if (parts.includes('pandas')) await besidePandas(plan);
	if (parts.includes('n8n')) await insideN8n(plan);
	if (parts.includes('quality')) await besideGreatExpectations(plan);
});
