import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { WorkflowFile } from '../../../scripts/runtime';

export const LISBON = { latitude: 38.71667, longitude: -9.13333 };

const REPLIES = {
	'/v1/search': { results: [{ id: 2267057, name: 'Lisbon', ...LISBON, country: 'Portugal' }] },
	'/v1/forecast': {
		...LISBON,
		timezone: 'GMT',
		current_units: { temperature_2m: '°C', wind_speed_10m: 'km/h' },
		current: {
			time: '2026-05-04T12:00',
			interval: 900,
			temperature_2m: 19.4,
			wind_speed_10m: 11.2,
		},
	},
};

/** Stands in for Open-Meteo on loopback, and points the workflow's requests at itself. */
export async function standInForWeather(workflow: WorkflowFile) {
	const requests: URL[] = [];
	const server = createServer((request, response) => {
		const url = new URL(request.url!, 'http://127.0.0.1');
		requests.push(url);
		const reply = REPLIES[url.pathname];
		response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' });
		response.end(JSON.stringify(reply ?? { error: true, reason: 'Not Found' }));
	});
	await once(server.listen(0, '127.0.0.1').unref(), 'listening');
	const { port } = server.address() as AddressInfo;
	for (const { parameters } of workflow.nodes.filter((node) => node.parameters.url)) {
		parameters.url = `http://127.0.0.1:${port}${new URL(String(parameters.url)).pathname}`;
	}
	return { requests, close: () => server.close().closeAllConnections() };
}
