import { tableOf } from './call';

/** The table that the analyses' worked examples imagine. */
export const books = tableOf({
	title: [
		'Emma',
		'Odes',
		'Dune',
		'Ariel',
		'Ulysses',
		'Howl',
		'Cosmos',
		'Walden',
		'Beloved',
		'Sapiens',
	],
	genre: [
		'Novel',
		'Poetry',
		'Novel',
		'Poetry',
		'Novel',
		'Poetry',
		'Essay',
		'Essay',
		'Novel',
		'Essay',
	],
	author: [
		'Austen',
		'Keats',
		'Herbert',
		'Plath',
		'Joyce',
		'Ginsberg',
		'Sagan',
		'Thoreau',
		'Morrison',
		'Harari',
	],
	price: [9.5, 6, 12, 8, 15, 6, 48, null, 11, 14],
	pages: [470, 310, 410, 110, 730, 60, 370, 220, 320, 360],
	year: [1815, 1819, 1965, 1965, 1922, 1956, 1980, 1854, 1987, 2011],
});
