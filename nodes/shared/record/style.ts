export const STYLE = `
:root {
	color-scheme: light dark;
	--page: #f7f7f5; --card: #fff; --ink: #1f2328; --soft: #5d6570; --line: #dfe1e4; --code: #f2f3f5;
	--thought: #7246b5; --action: #0b5fb8; --observation: #0a6e75; --good: #1a7337; --bad: #b3261e;
	--lit: #fff6d6;
}
@media screen and (prefers-color-scheme: dark) {
	:root {
		--page: #14161a; --card: #1d2026; --ink: #e6e8eb; --soft: #a0a8b3; --line: #363b44; --code: #272b33;
		--thought: #c3a6f5; --action: #83b9f7; --observation: #6cd0d6; --good: #77d394; --bad: #f59c95;
		--lit: #3a3419;
	}
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 56rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; overflow-wrap: break-word; }
h1 { margin: .5rem 0; font-size: 1.65rem; line-height: 1.25; }
h1.long { font-size: 1.05rem; font-weight: 500; line-height: 1.5; }
h2 { margin: 2.25rem 0 .75rem; font-size: 1.15rem; }
h3 { margin: 0; padding: .6rem 1rem; font-size: .95rem; }
p { margin: 0; }
a { color: var(--action); font-weight: 600; text-underline-offset: .2em; }
small, .note, .kind, .summary { color: var(--soft); font-size: .85rem; font-weight: 400; }
h3 small { margin-left: .5rem; }
pre, code { font: .85rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0; padding: .4rem .65rem; border-radius: 6px; background: var(--code); white-space: pre-wrap; }
img { display: block; max-width: 100%; border-radius: 6px; background: #fff; }
.text { white-space: pre-wrap; }
.thought { --tone: var(--thought); } .action { --tone: var(--action); } .plain { --tone: var(--soft); }
.observation { --tone: var(--observation); } .good { --tone: var(--good); } .bad { --tone: var(--bad); }
.status { margin-left: .4rem; padding: .1rem .6rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-weight: 600; }
.summary { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: 0; padding: 0; list-style: none; }
.answer, .step, details, main > .scroll { border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.answer { margin-top: 1.5rem; padding: 1rem 1.25rem; border-left: 4px solid var(--tone); font-size: 1.1rem; }
.answer h2, .label { margin: 0; color: var(--tone); font-size: .75rem; font-weight: 700; letter-spacing: .05em; text-transform: uppercase; }
.answer > * + *, .content > * + * { margin-top: .5rem; }
.caution { padding: .4rem .65rem; border-radius: 6px; background: var(--lit); font-size: .9rem; }
.step { margin-bottom: 1rem; overflow: hidden; }
.entry { display: grid; grid-template-columns: 7.5rem minmax(0, 1fr); gap: .25rem .75rem; padding: .6rem 1rem; scroll-margin-top: 3rem; }
h3 + .entry, .entry.action { border-top: 1px solid var(--line); }
.label { padding-top: .2rem; }
.label small { display: block; font-size: .75rem; letter-spacing: 0; text-transform: none; }
.thought .text { font-style: italic; }
.entry:target, .entry:target + .entry, .entry:target + .good + .observation, pre:target { background: var(--lit); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: .9rem; }
main > .scroll table { width: 100%; }
th, td { padding: .3rem .8rem; text-align: left; vertical-align: top; }
th { color: var(--soft); font-weight: 600; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
.number { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
details { margin-bottom: .5rem; padding: .5rem 1rem; }
details > :not(summary) { margin: .5rem 0; }
summary { cursor: pointer; }
@media (max-width: 40rem) { .entry { grid-template-columns: minmax(0, 1fr); } .label small { display: inline; margin-left: .5rem; } }
@media print {
	body { background: none; font-size: 11pt; }
	main { padding: 0; }
	.entry, img, tr { break-inside: avoid; }
	h2, h3 { break-after: avoid; }
	details::details-content { content-visibility: visible; }
}
`;
