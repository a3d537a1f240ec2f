const unit = require('./jest.config');

module.exports = {
	...unit,
	testMatch: ['<rootDir>/test/e2e/**/*.e2e.ts'],
	testTimeout: 15 * 60_000,
	// The tests share one n8n and one model.
	maxWorkers: 1,
};
