import type { Guide } from '../agent/guide';
import type { AgentTool } from '../agent/tool';
import type { TableStamp } from '../agent/transcript';
import { isAnalysisTool, type AnalysisTool } from '../analyses/analysis-tool';
import { analyses } from '../analyses/catalog';
import { describeTable, oneLine } from './description';
import { manualFor } from './manual';
import { offerFor } from './offer';
import { overlookedIn } from './overlooked';
import { profileOf } from './profile';
import { likeliest, read } from './question/reading';
import type { Workbench } from './workbench';

const MAX_NOTED_COLUMNS = 8;

/** The guide for an agent's data tools, and the stamp of their table. Without such tools, neither. */
export async function guideFor(
	connected: readonly AgentTool[],
): Promise<{ guide?: Guide; table: TableStamp | null }> {
	// The order on the canvas must not change the prompt, or Ollama's cache would miss.
	const place = ({ analysis }: AnalysisTool): number =>
		analyses.findIndex(({ name }) => name === analysis.name) >>> 0;
	const tools = connected.filter(isAnalysisTool).sort((a, b) => place(a) - place(b));
	if (tools.length === 0) return { table: null };
	const tables = [...new Set(tools.map(({ table }) => table))];
	const benches: Workbench[] = [];
	for (const table of tables) {
		benches.push({
			profile: await profileOf(table),
			tools: tools.filter((tool) => tool.table === table),
		});
	}
	const descriptions = benches.map((bench) => {
		const users = bench.tools.map(({ name }) => name).join(', ');
		return describeTable(
			bench.profile,
			benches.length > 1 ? `The table for ${users}` : 'The table',
		);
	});
	const columns = benches.flatMap(({ profile }) => profile.columns);
	const guide: Guide = {
		tools: new Set(tools.map(({ name }) => name)),
		manual: (write) => manualFor(tools, write),
		context: descriptions.map(({ text }) => text).join('\n'),
		facts: descriptions.flatMap(({ facts }) => facts),
		labels: {
			columns: columns.map(({ name }) => name),
			groups: columns.flatMap(({ type, categories = [] }) => (type === 'text' ? categories : [])),
		},
		note(prompt) {
			const named = benches.flatMap(({ profile }, index) => {
				const { omitted } = descriptions[index];
				return omitted.size > 0
					? likeliest(read(prompt, profile).columns).filter(({ name }) => omitted.has(name))
					: [];
			});
			const entries = named
				.slice(0, MAX_NOTED_COLUMNS)
				.map(({ name, type }) => `${oneLine(name)} (${type})`);
			return entries.length > 0 ? `Further columns: ${entries.join(', ')}` : '';
		},
		offer: (transcript) => offerFor(benches, transcript),
		overlooked: (transcript) => overlookedIn(benches, transcript),
	};
	const fingerprints = await Promise.all(tables.map(async (table) => await table.fingerprint()));
	const [{ rowCount, columnNames }] = tables;
	return {
		guide,
		table: { rows: rowCount, columns: [...columnNames], fingerprint: fingerprints.join('+') },
	};
}
