/**
 * The English that asks for each kind of analysis, whatever the table. Cues only ever narrow what
 * the model is offered: a question in which none is found gets everything.
 */
export const CUES = {
	mean: /\b(averages?|averaged|avg|means|(?<!\b(it|that|this|they|you|I) )mean|typical(ly)?)\b/i,
	median: /\b(medians?|middle value)\b/i,
	std: /\b(standard deviations?|std|stdev|sd|spread|variability)\b/i,
	variance: /\bvariances?\b/i,
	iqr: /\b(inter-?quartile range|iqr)\b/i,
	range: /\b((?<!quartile )range|span|(?<=\b(years|period|dates)\b.*)cover(s|ed)?)\b/i,
	quantile: /\b(percentiles?|quantiles?|(?<!inter-)quartiles?)\b/i,
	distinct: /\b(distinct|unique|different|kinds of|types of)\b(?! (from|between|for|across))/i,
	sum: /\b(total(?! (number|count))|totals|sum|summed|altogether|combined|add up|added up|in all|overall)\b/i,
	count: /\b(how many|number of|counts?|how often|frequenc(y|ies))\b/i,
	share:
		/(?<!\d ?)(\b(percent(age)?s?|shares?|fractions?|proportions?|rates?|likely|chances?|probability)\b|%)/i,
	commonness:
		/\b((most|least) (common|frequent|popular|often)\w*|rarest|commonest|mode|distribution|breakdown)\b/i,

	superlative:
		/\b((?!(inter|for|requ|harv|prot|cont|sugg|inv|mod|hon|arr|t|r|w|n|ch|gu|\w+w)est\b)\w+est|lowest|fewest|newest|slowest|(?<!at )(most|least)|top|bottom|worst|max(imum)?|min(imum)?|peak|\w+ernmost|(first|last)(?=( \w+)? date)|(?<=\bwhich \w+ \w+ )(more|fewer|less)(?! than))\b/i,
	highest:
		/\b(highest|largest|biggest|greatest|best|busiest|(?<=\bwhich \w+ \w+ )more|latest|newest|last(?=( \w+)? date)|max(imum)?|peak|top|most (?=frequent|popular)|(?<!at )most(?! \w+(ive|ful|ent|ant|ous|ble|al|ed|ly|ic|ar|se)\b))\b/i,
	lowest:
		/\b(lowest|smallest|fewest|min(imum)?|bottom|rarest|earliest|(?<=\bwhich \w+ \w+ )(fewer|less)|first(?=( \w+){0,4} date)|least (?=frequent|popular)|(?<!at )least(?! \w+(ive|ful|ent|ant|ous|ble|al|ed|ly|ic|ar|se)\b))\b/i,
	comparison: /\b(vs|versus|compared?|comparison|differ(s|ence)?|between|than|or)\b/i,
	which: /\b(which|who|whose|when|where|name|list|top|bottom|rank)\b/i,
	each: /\b(each|every|per|by|across|broken down|split|grouped)\b/i,
	more: /\b(more|less|fewer|higher|lower)\b/i,
	period: /\b(year|quarter|month|week|weekday|hour)(s|ly)?\b/i,

	ratio: /\b(ratios?|per|divided|relative to|(percent(age)?|share|fraction|proportion) of)\b|\//i,
	growth: /\b(changed?|increased?|ris(e|en)|rose|gr[eo]wn?|growth|gain(ed)?|improved?|go up)\b/i,
	decline: /\b(decreased?|drop(ped)?|f[ae]ll(en)?(?! (in|on)\b)|declined?|shr[aiu]nk|go down)\b/i,
	difference: /\b(minus|difference|gap|subtract\w*|diff)\b| - /i,
	product: /\b(times|multiplied|product)\b|\*/i,
	addition: /\bplus\b|\+/i,

	missingValues:
		/\b(missing|nulls?|nans?|nas|n\/a|blanks?|empty|gaps|incomplete|completeness|(?<!(n't|not|to|they) )complete(?! (the|a|their)\b)|unrecorded|unknown|not (been )?(recorded|given|known|filled|available|reported)|lack(s|ing)?|no (data|value|entry|record)s?)\b|\bNA\b/i,
	describe:
		/\b(summar\w+|describe|overview|shape|dimensions?|columns?|variables?|fields?|how big|statistics|stats|skew\w*|kurtosis|tell me about|data ?types?)\b/i,
	duplicates:
		/\b(duplicat\w*|dupes?|repeated|identical|twice(?! (their|its|the|as))|more than once)\b/i,
	outliers: /\b(outliers?|unusual|anomal\w+|extreme values?|abnormal\w*)\b/i,
	correlation:
		/\b(correlat\w*|relationship|related|associat\w+|linked|line of (best )?fit|regression|slope|go(es)? (up|down) with|pearson|spearman)\b/i,
	statisticalTest:
		/\b(significan\w+|t[- ]?test|anova|chi[- ]?squared?|normal(ly|ity)|p[- ]?value|statistically|hypothesis|independent)\b/i,
	chart: /\b(chart|plot|graph|histogram|draw|visuali[sz]\w+|scatter\w*|boxplot)s?\b/i,
	dataQuality:
		/\b(quality|ready|readiness|problems?|issues?|wrong|trust\w*|valid|clean|checks?)\b/i,

	forecast:
		/\b(predict|forecast|tomorrow|next (year|month|week)|(what|how \w+) (\w+ )?will\b.*\bbe)\b/i,

	/** The reader wants the model's words, which a tool's sentence cannot give. */
	advice:
		/\b(should|recommend\w*|advi[cs]e|suggest\w*|why|explain|interpret\w*|write|what does (it|this|that) mean|is it (ok|okay|safe|wise|worth)|what (can|do) (i|we) do)\b/i,
	change:
		/^\W*(please |(can|could|would) you (please )?|i (want|need) (you )?to )?(delete|drop|remove|rename|fill|replace|impute|insert|update|overwrite|edit|change|convert|save|export|append|merge|fix|set|add(?! up)|train|email|send)|\b(overwrite|(save|export|email) (it|the|this)|in place)\b/i,
} as const;

export type Cue = keyof typeof CUES;

/** What stands before a column to group by, before one to measure, and before a denied value. */
export const GROUPING_LEAD =
	/\b(each|every|per|by|across|which|what|top \w+|compare|most common|least common)( (the|different|of the|number of|kind of|type of))? $/i;
export const MEASURE_LEAD =
	/\b(average|avg|mean|median|typical|total|sum|deviation|variance|range|percentile|highest|lowest|largest|biggest|smallest|greatest|max(imum)?|min(imum)?|what('s| is| was| are| were)( the( top)?)?|how( much)?)( (of|of the|number of|amount of))? $/i;
export const NEGATED =
	/(\bno $)|(\b(not|non|neither|never|except|excluding|other than|without|outside|apart from)\b|n't)[ -](\w+ ){0,2}$/i;

/** Words for a row or a part of a table that has dates. */
export const DATE_WORD = /\b(days?|daily|weekends?|weekdays)\b/gi;

export const CALENDAR_NAME =
	/\b((Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|January|February|March|April|(?<=\b(?:in|on|of|and|or) )May|June|July|August|September|October|November|December)\b/gi;

/** Words that name nothing in a table. Any other word may be a synonym of a column or a value. */
export const FILLER = new Set(
	`a about above across after again all also among amount an analyse analysis analyze and any
	anyone anything apart appear approximately are aren around as at available be been before
	being belong below best between board born both bring brings brought built but by calculate
	came can caught cause caused classified collected come compute contain could count cover
	covered currently d data dataframe dataset did didn different do documented does doesn don
	during each entire entry ever everyone everything exactly except excluding exist fewer figure
	file filed find first for found freezing from generally get gets getting give go got greater
	had happen happened has have he held her here higher him his how i if in include included
	inclusive instead into involve involved is isn it its just know known last least less level
	like list listed live lived ll located logged look lower m made make many me measured more
	much my nd need negative never no non not now observation observed occur occurred of on one
	ones only or other our out outside over overall per placed played please positive present
	produce produced published rather rd re reach reached received recent recently record
	recorded registered released remaining reported represented rest roughly row s same sampled
	second see seen sent she sheet show since single so some someone something st stand stood
	strong strongly studied surveyed t table take taken tell th than that the their them then
	there these they third this those time times to took top try twice u under until up us use used
	usually value ve want was wasn way we were weren what when where whether which who whole will
	with without work worst would you your`.split(/\s+/),
);
