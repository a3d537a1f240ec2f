// Preloaded into n8n: prints the live heap when it is signalled.
process.on('SIGUSR2', () => {
	globalThis.gc();
	globalThis.gc();
	console.log(`live heap ${process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers}`);
});
