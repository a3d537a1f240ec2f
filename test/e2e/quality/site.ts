import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Report } from '../../../nodes/shared/quality/report/report';

export interface Alert {
	status: string;
	text: string;
	report?: Report;
}

export type Answer = (response: ServerResponse, url: URL) => void;

export function csv(rows: object[]): Answer {
	const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join());
	return (response) =>
		response.writeHead(200, { 'content-type': 'text/csv' }).end(lines.join('\n'));
}

/** The feed and the chat webhook, on loopback. */
export async function startSite() {
	const alerts: Alert[] = [];
	const server = createServer(async (request, response) => {
		if (request.method === 'GET')
			return site.answer(response, new URL(request.url ?? '', site.url));
		alerts.push((await json(request)) as Alert);
		response.end('ok');
	});
	await once(server.listen(0, '127.0.0.1'), 'listening');
	const site = {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
		alerts,
		answer: ((response) => response.writeHead(404).end()) as Answer,
		close() {
			server.closeAllConnections();
			server.close();
		},
	};
	return site;
}

export type Site = Awaited<ReturnType<typeof startSite>>;
