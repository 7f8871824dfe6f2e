import { redact } from '@stockpilot/hooks'
import { importPeer } from '../peers.js'
import { printTable, times } from '../report.js'
import { seeded } from '../text.js'
import { formatTime, timeCall } from '../timing.js'
import { readRows } from './data.js'

const SOURCES = { Prose: /text|fin-eva|disc/, 'Report tables': /table/, 'Quote rows': /^quotes/ }

/** Times `redact` beside the peers on real text, which has far more figures than the generated pages. */
export async function printSpeed(folder: string): Promise<void> {
  const files = ['clean-en', 'clean-zh'].map((name) =>
    readRows<{ text: string; source: string }>(folder, name),
  )
  const all = (await Promise.all(files)).flat()
  const peers = await Promise.all(['mastra', 'langchain'].map((name) => importPeer(`contenders/${name}.js`)))
  const random = seeded(1)
  const rows = [['Text', 'StockPilot', 'Against Mastra', 'Against LangChain']]
  for (const [name, sources] of Object.entries(SOURCES)) {
    const pool = all.filter(({ source }) => sources.test(source))
    const pages = Array.from({ length: 20 }, () => {
      let page = ''
      while (page.length < 3000) page += `${pool[Math.floor(random() * pool.length)]?.text}\n`
      return page.slice(0, 3000)
    })
    const ours = await timeCall(() => pages.map((page) => redact(page)))
    const row = [name, formatTime(ours)]
    for (const peer of peers) row.push(`${times((await timeCall(peer.redact({ pages }))) / ours)} its speed`)
    rows.push(row)
  }
  printTable('redact on 60,000 characters of real text', rows)
}
