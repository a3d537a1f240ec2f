const { spawn } = require('node:child_process');
const { rm } = require('node:fs/promises');
const { join } = require('node:path');
const { dest, parallel, series, src } = require('gulp');

const folder = process.env.BUILD_FOLDER || join(__dirname, 'dist');

function clean() {
	return rm(folder, { recursive: true, force: true });
}

function tsc(...options) {
	const compiler = require.resolve('typescript/bin/tsc');
	const output = ['--outDir', folder, '--incremental', 'false'];
	return spawn(process.execPath, [compiler, ...output, ...options], { stdio: 'inherit' });
}

function compile() {
	return tsc();
}

function compileUnchecked() {
	return tsc('--noCheck', '--noResolve', '--isolatedModules', '--declaration', 'false');
}

/** Icons, codex files, sample data and fonts keep their places beside the compiled code. */
function copyAssets() {
	return src(['icons/*.svg', 'nodes/**/*', '!**/*.ts'], {
		base: '.',
		encoding: false,
		nodir: true,
	}).pipe(dest(folder));
}

exports.build = series(clean, parallel(compile, copyAssets));
exports.quickBuild = series(clean, parallel(compileUnchecked, copyAssets));
