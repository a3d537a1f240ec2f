import { AsyncLocalStorage } from 'node:async_hooks';

import { host } from './host';

const stoppedAt = new AsyncLocalStorage<number>();
const realDates = new Map<typeof globalThis, DateConstructor>();
let activeRuns = 0;

/** Stops `Date` at `now` for `work` alone. Timers, and runs that overlap it, keep their own time. */
export async function withClock<T>(
	now: Date | string | undefined,
	work: () => Promise<T>,
): Promise<T> {
	if (now === undefined) return await work();
	const time = new Date(now).getTime();
	if (Number.isNaN(time)) throw new Error(`"now" is not a date: ${String(now)}`);
	if (activeRuns++ === 0) for (const realm of new Set([globalThis, host])) replaceDate(realm);
	try {
		return await stoppedAt.run(time, work);
	} finally {
		if (--activeRuns === 0) {
			for (const [realm, real] of realDates) realm.Date = real;
			stoppedAt.disable();
		}
	}
}

function replaceDate(realm: typeof globalThis): void {
	const real = realm.Date;
	const now = () => stoppedAt.getStore() ?? real.now();
	realDates.set(realm, real);
	realm.Date = new Proxy(real, {
		construct: (target, args, newTarget) =>
			Reflect.construct(target, args.length > 0 ? args : [now()], newTarget) as Date,
		get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
	});
}
