import type { Figure } from '../../text/figures.js'
import type { Formula, Term } from './formulas.js'
import { isFootnote, termOf } from './rows.js'
import { addTo, type Source } from './source.js'

/** The figures of one JSON object, or of one line of a table: a holding, or a quote. */
interface Entry {
  source: Source
  figures: Figure[]
}

/** A wider record, or a longer list, offers too many combinations for a match to mean anything. */
const MAX_FIELDS = 12
const MAX_LIST = { fields: 6, records: 100 }

function entriesOf(source: Source): Entry[] {
  const boundary = source.isJson ? /[{}[\]]/ : /\n/
  const entries: Entry[] = []
  let end = 0
  for (const figure of source.figures) {
    // A ticker is no amount, though a long number may be.
    if (
      figure.role === 'label' ||
      isFootnote(source, figure) ||
      (figure.role === 'id' && figure.digits < 1e6)
    )
      continue
    if (!end || boundary.test(source.text.slice(end, figure.start))) entries.push({ source, figures: [] })
    entries.at(-1)?.figures.push(figure)
    end = figure.end
  }
  return entries.filter(({ figures }) => figures.length > 1 && figures.length <= MAX_FIELDS)
}

const termsOf = ({ source, figures }: Entry) => figures.map((figure) => termOf(source, figure))

/** One value from each record, and their total: quantity times price, or times the rise from cost to price. */
function overList(list: Term[][], fields: number[]): Formula[] {
  const formulaOf = (records: Term[][]): Formula => ({
    operation: records.length > 1 ? 'sum' : 'product',
    gives: 'amount',
    terms: records.flatMap((record) => fields.map((field) => record[field] as Term)),
    compute(...values) {
      let total = 0
      for (let at = 0; at < values.length; at += fields.length) {
        const [quantity = 0, price = 0, cost = 0] = values.slice(at, at + fields.length)
        total += quantity * (price - cost)
      }
      return total
    },
  })
  return [formulaOf(list), ...list.map((record) => formulaOf([record]))]
}

/** The records of an answer's sources, read when they are first needed. */
export class Records {
  #read: { byFigure: Map<Figure, Entry>; lists: Entry[][] } | undefined
  #values: Formula[] | undefined

  constructor(readonly sources: Source[]) {}

  get #index() {
    if (this.#read) return this.#read
    const byFigure = new Map<Figure, Entry>()
    const lists = this.sources.flatMap((source) => {
      const byWidth = new Map<number, Entry[]>()
      for (const entry of entriesOf(source)) {
        addTo(byWidth, entry.figures.length, entry)
        for (const figure of entry.figures) byFigure.set(figure, entry)
      }
      return [...byWidth].flatMap(([width, list]) =>
        width <= MAX_LIST.fields && list.length <= MAX_LIST.records ? [list] : [],
      )
    })
    this.#read = { byFigure, lists }
    return this.#read
  }

  /** The record that a quoted figure came from. */
  holding({ quoted }: Term): Term[] {
    const entry = quoted && this.#index.byFigure.get(quoted)
    return entry ? termsOf(entry) : []
  }

  /** What each holding of the latest lists is worth or has gained, and what they come to together. */
  get values(): Formula[] {
    this.#values ??= this.#index.lists.slice(0, 3).flatMap((entries) => {
      const list = entries.map(termsOf)
      const fields = [...(list[0] ?? []).keys()]
      const isWhole = (field: number) => list.every((record) => record[field]?.figure.step === 1)
      const prices = fields.filter((field) => !isWhole(field))
      return fields.filter(isWhole).flatMap((quantity) =>
        fields
          .filter((price) => price !== quantity && (!prices.length || prices.includes(price)))
          .flatMap((price) => [
            [price],
            ...prices.filter((cost) => cost < price).map((cost) => [price, cost]),
          ])
          .flatMap((priced) => overList(list, [quantity, ...priced])),
      )
    })
    return this.#values
  }
}
