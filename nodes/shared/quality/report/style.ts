export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2330; --soft: #5d6678; --line: #dde1e8; --page: #f6f7f9;
	--card: #fff; --pass: #17753e; --warn: #9a5b00; --fail: #bb2530; --now: #3563d4; --usual: #aab3c3 }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ef; --soft: #9aa3b5; --line: #343a47;
	--page: #15181e; --card: #1e222b; --pass: #5fcd8c; --warn: #eeb04e; --fail: #ff8088; --now: #7fa2ff;
	--usual: #586074 } }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 60rem; padding: 2rem 1rem; background: var(--page); color: var(--ink);
	font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.5rem } h2 { margin: 2rem 0 .75rem; font-size: 1.1rem }
h3 { margin: 0 0 .5rem; font-size: 1rem } p { margin: .5rem 0 } small, dt, footer { color: var(--soft) }
.pass { --tone: var(--pass) } .warn { --tone: var(--warn) } .fail, .error { --tone: var(--fail) }
.skipped { --tone: var(--soft) }
.badge { color: var(--tone); border: 1.5px solid; border-radius: 1em; padding: .05em .6em; font-size: .75em;
	font-weight: 700; text-transform: uppercase; white-space: nowrap; vertical-align: .1em }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; padding: 1rem;
	margin: .75rem 0; min-width: 0 }
.card.warn, .card.fail, .card.error { border-left: 4px solid var(--tone) }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 .75rem }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: 0 .75rem }
.tiles strong { display: block; font-size: 1.5rem }
dl { display: grid; grid-template-columns: auto 1fr; gap: .1rem 1rem; margin: 0 0 .5rem } dd { margin: 0 }
dt, .examples th { white-space: nowrap }
.scroll { overflow-x: auto } table { border-collapse: collapse; width: 100%; font-size: .875rem;
	overflow-wrap: break-word }
th, td { text-align: left; vertical-align: top; padding: .3rem .75rem .3rem 0; border-top: 1px solid var(--line) }
th { color: var(--soft); font-weight: 600; border-top: 0 } .examples td { white-space: nowrap }
.bars { display: grid; grid-template-columns: auto minmax(4rem, 1fr) auto; gap: .35rem .75rem;
	align-items: center; font-size: .875rem; margin: .5rem 0 }
.track { position: relative; height: .8rem; background: var(--page); border-radius: .2rem }
.track i, .track b { position: absolute; inset: 0 auto 0 0; border-radius: .2rem }
.track b { inset-block: -.15rem; width: 2px; background: var(--ink) }
.track .whisker { inset-block: .33rem } .track .box { min-width: 3px }
i.now { background: var(--now) } i.usual { background: var(--usual) } i.aside { background: var(--warn) }
.runs { display: flex; align-items: flex-end; gap: 3px; height: 6rem; border-bottom: 1px solid var(--line) }
.runs small { align-self: flex-start; margin-right: .4rem; line-height: 1; white-space: nowrap }
.runs i { flex: 1; max-width: 2rem; min-height: 1px; border-radius: .15rem .15rem 0 0 }
footer { font-size: .875rem } footer ul { padding-left: 1.2rem }
`;
