// Jest runs CommonJS, so these ESM-only libraries are compiled along with our own files.
const esmOnly =
	'arquero|@uwdata|vega[^/]*|d3-[^/]+|delaunator|internmap|robust-predicates|json-stringify-pretty-compact|saxen|iconv-lite';

module.exports = {
	roots: ['<rootDir>/test', '<rootDir>/nodes'],
	testMatch: ['<rootDir>/test/**/*.test.ts'],
	testTimeout: 60_000,
	// Reading a global through jest's sandbox is slow enough to double the cost of a loop over rows.
	sandboxInjectedGlobals: ['Array', 'Math', 'Number', 'Object', 'String'],
	transform: {
		'\\.(ts|m?js)$': ['@swc/jest', { jsc: { target: 'es2023' } }],
	},
	transformIgnorePatterns: [`/node_modules/(?!(${esmOnly})/)`],
	moduleNameMapper: {
		// TypeScript wants `await import('./file.js')` for file.ts.
		'^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
		// Its Node build uses top-level await, only to look for the optional canvas addon.
		'^vega-canvas$': '<rootDir>/node_modules/vega-canvas/build/vega-canvas.browser.js',
		'^n8n-workflow$': '<rootDir>/test/jest/n8n-workflow.js',
	},
};
