import { markup } from './markup.js'

export const style = markup`
:root { color-scheme: light dark; --line: light-dark(#e2e2ea, #292934); --muted: light-dark(#5c5c70, #a4a4b7) }
body { max-width: 1200px; margin: 0 auto; padding: 32px 16px; background: light-dark(#fff, #17171e);
  color: light-dark(#1b1b26, #ececf3); font: 14px/1.55 system-ui, "PingFang SC", "Microsoft YaHei", sans-serif }
h1 { margin: 0; font-size: 24px }
h2 { margin: 32px 0 8px; font-size: 16px }
h3 { margin: 16px 0 4px; font-size: 14px }
p { margin: 4px 0; overflow-wrap: anywhere; white-space: pre-wrap }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: 8px 10px; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; overflow-wrap: anywhere }
thead th, small, .muted { color: var(--muted); font-size: 12px }
tbody th { font-weight: 500 }
tr { break-inside: avoid }
.counts :is(td, thead th + th) { text-align: right; font-variant-numeric: tabular-nums }
.counts :is(th, td) { padding-block: 5px; vertical-align: bottom }
.counts td { color: var(--muted) }
.counts b { margin-right: -7px; font-size: inherit }
.counts { table-layout: auto }
.counts :is(td, thead th) { overflow-wrap: normal }
.counts th:first-child { width: 20% }
.verdicts { margin-top: 12px }
.cases thead th:last-child { width: 116px }
b, mark { border-radius: 4px; background: var(--soft); color: var(--tone); print-color-adjust: exact }
b { display: inline-block; padding: 0 7px; font-size: 12px; font-weight: 600 }
.expected, .approved, .fixed, .added { --tone: light-dark(#0d6e45, #62d4a0); --soft: light-dark(#def6e9, #112d22) }
.missed, .rejected, .broken { --tone: light-dark(#b91f33, #ff8f9b); --soft: light-dark(#ffe9eb, #3a181e) }
.wronglyStopped, .stale, .matched { --tone: light-dark(#8d5000, #f4bd5b); --soft: light-dark(#fff2d6, #33270f) }
.changed { --tone: light-dark(#6236d6, #b49cff); --soft: light-dark(#f0ebff, #282145) }
.errored, .hidden { --tone: light-dark(#1659c9, #82b5ff); --soft: light-dark(#e7f0ff, #15253f) }
.shown, .unreviewed, .taught { --tone: var(--muted); --soft: var(--line) }
.sign { display: flex; gap: 32px; margin-top: 56px }
.sign p { flex: 1; padding-top: 4px; border-top: 1px solid var(--muted) }
@media print { :root { color-scheme: light } }
`
