interface Format {
	displayName: string;
	noun: string;
	pattern: RegExp;
}

/** None of these has a repetition inside a repetition that could make it backtrack. */
export const FORMATS: Readonly<Record<string, Format>> = {
	email: {
		displayName: 'Email Address',
		noun: 'an email address',
		pattern: /^[^\s@,;<>]+@(?:[^\s@.,;<>]+\.)+[^\s@.,;<>]{2,}$/,
	},
	url: {
		displayName: 'URL',
		noun: 'an http or https URL',
		pattern: /^https?:\/\/[^\s/?#]+(?:[/?#]\S*)?$/i,
	},
	uuid: {
		displayName: 'UUID',
		noun: 'a UUID',
		pattern: /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
	},
	ipv4: {
		displayName: 'IPv4 Address',
		noun: 'an IPv4 address',
		pattern: /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/,
	},
	phone: {
		displayName: 'Phone Number',
		noun: 'a phone number',
		pattern: /^\+?(?:[ ().-]{0,2}\d){7,15}$/,
	},
	integer: { displayName: 'Whole Number', noun: 'a whole number', pattern: /^[-+]?\d+$/ },
};
