/** The command's page, and the script that feeds its panel. */
export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>StockPilot devtools</title>
<link rel="icon" href="data:,">
<main></main>
<script type="module" src="/page.js"></script>
`

export const PAGE_SCRIPT = `import { mountPanel } from '/panel.js'

mountPanel(document.querySelector('main').attachShadow({ mode: 'open' }), {
  feed(onReport) {
    const source = new EventSource('/runs')
    source.onmessage = ({ data }) => onReport(JSON.parse(data))
    return () => source.close()
  },
  onClear: () => fetch('/runs', { method: 'DELETE' }),
})
`
