// Times the checks from file to verdict: our-side.ts suite|defaults WARM_UP_FILE FILE
import { readFile } from 'node:fs/promises';
import type * as Repeats from '../../../nodes/shared/analyses/compute/repeats';
import type * as Inspect from '../../../nodes/shared/quality/inspect';
import type * as Suite from '../../../nodes/shared/quality/read-suite';
import type * as Markdown from '../../../nodes/shared/quality/report/markdown';
import type * as Page from '../../../nodes/shared/quality/report/page';
import type * as Files from '../../../nodes/shared/table/from-file';
import { main } from '../../../scripts/runtime/main';
import { built } from '../tables/built';
import pairs from './suite.json';

const { findRepeats } = built<typeof Repeats>('analyses/compute/repeats');
const { inspect } = built<typeof Inspect>('quality/inspect');
const { readSuite } = built<typeof Suite>('quality/read-suite');
const { reportMarkdown } = built<typeof Markdown>('quality/report/markdown');
const { reportPage } = built<typeof Page>('quality/report/page');
const { tableFromFile } = built<typeof Files>('table/from-file');

export interface Side {
	seconds: number;
	cpu: number;
	/** Each check's count, in the suite's order. */
	amounts: number[];
}

const [mode, warmUp, file] = process.argv.slice(2);
const suite = readSuite(pairs.map(({ ours }, place) => ({ ...ours, name: String(place) })));

async function check(name: string) {
	const table = await tableFromFile({
		name,
		content: await readFile(name),
		detectEncoding: () => null,
	});
	const history = { load: () => undefined, execution: '1', isRetry: false };
	const inspection = await inspect(
		table,
		mode === 'suite' ? { suite, automatic: false } : { suite, history },
	);
	reportMarkdown(inspection.report);
	reportPage(inspection);
	return { table, checks: inspection.report.checks };
}

main(async () => {
	await check(warmUp);
	const [start, cpuStart] = [performance.now(), process.cpuUsage()];
	const { table, checks } = await check(file);
	const seconds = (performance.now() - start) / 1000;
	const { user, system } = process.cpuUsage(cpuStart);

	const amounts: number[] = [];
	for (const [place, { ours }] of pairs.entries()) {
		// We count the repeats. Great Expectations also counts the first row of each set of twins.
		const firsts = ours.columns ? (await findRepeats(table, ours.columns)).sets.size : 0;
		amounts.push((checks.find(({ name }) => name === String(place))?.amount ?? NaN) + firsts);
	}
	console.log(JSON.stringify({ seconds, cpu: (user + system) / 1e6, amounts } satisfies Side));
});
