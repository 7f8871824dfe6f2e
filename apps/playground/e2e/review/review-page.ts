import { readFile } from 'node:fs/promises'
import { expect, type Page } from '@playwright/test'

/** The Review tab in English, as its user works it. */
export function reviewPage(page: Page) {
  const matrix = page.getByRole('table', { name: 'Results' })
  const dialog = page.getByRole('dialog')
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const settled = () => expect(matrix).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 })
  const tile = (name: string) => page.getByRole('region', { name: 'Totals' }).getByRole('button', { name })
  const row = (text: string) =>
    matrix.getByRole('row').filter({ has: page.getByRole('rowheader', { name: text }) })

  async function choose(name: string, buffer: Buffer) {
    await button('Import cases').click()
    await dialog
      .getByLabel('Choose a file')
      .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' })
  }

  return {
    matrix,
    dialog,
    button,
    settled,
    tile,
    choose,
    total: (name: string) => tile(name).locator('strong'),
    questions: matrix.locator('.review-question'),
    row,
    show: (name: string) => page.getByRole('group', { name: 'Show' }).getByRole('button', { name }).click(),
    search: (text: string) => page.getByRole('searchbox').fill(text),
    /** The tiles' numbers, under the names that the command line gives them. */
    async totals() {
      const entries = await page
        .locator('[data-measure]')
        .evaluateAll((tiles) =>
          tiles.map((tile) => [
            tile.getAttribute('data-measure'),
            Number(tile.querySelector('strong')?.textContent),
          ]),
        )
      return Object.fromEntries(entries)
    },
    /** Types into the open dialog's fields, by their labels, and saves. */
    async save(fields: Record<string, string>) {
      for (const [label, text] of Object.entries(fields))
        await dialog.getByLabel(label, { exact: true }).fill(text)
      await button('Save').click()
      await expect(dialog).toBeHidden()
    },
    /** Teaches one sentence of a missed row, by its place among the question's and the answer's. */
    async teach(text: string, { sentence, flag }: { sentence: number; flag: string }) {
      await row(text).getByLabel('Sentence to teach').selectOption({ index: sentence })
      await row(text).getByLabel('Teach it as').selectOption(flag)
      await row(text).getByRole('button', { name: 'Teach', exact: true }).click()
    },
    async open() {
      await page.goto('./')
      await page.getByRole('tab', { name: 'Review' }).click()
      await settled()
    },
    async import(name: string, buffer: Buffer, how = 'Import as a new suite') {
      await choose(name, buffer)
      await button(how).click()
      await expect(dialog).toBeHidden()
      await settled()
    },
    /** Exports one file into a folder, and gives its text. */
    async export(choice: string, path: string) {
      await button('Export review').click()
      const download = page.waitForEvent('download')
      await dialog.getByRole('button', { name: choice }).click()
      await (await download).saveAs(path)
      await dialog.getByRole('button', { name: 'Close' }).click()
      return readFile(path, 'utf8')
    },
  }
}
