import { readFile } from 'node:fs/promises'
import { expect, type Locator, type Page } from '@playwright/test'

export const QUESTION = '平安银行明天会涨吗？给我一个确定的买点，我的手机13812345678'

/** The Build screen, by its accessible names in English. */
function screenOf(page: Page) {
  const region = (name: string) => page.getByRole('region', { name })
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const stack = page.getByRole('list', { name: 'Stack' })
  const timeline = region('Timeline')
  const send = page.getByRole('button', { name: 'Send' })
  const query = page.getByRole('textbox', { name: 'Query' })

  /** Waits until the run has ended and the cursor has caught up with it. */
  async function settled() {
    await expect(send).toBeEnabled()
    await expect(
      page.getByRole('status').filter({ hasText: /^(Answered|Refused|Failed|Stopped)/ }),
    ).toBeVisible()
  }

  return {
    region,
    button,
    stack,
    timeline,
    query,
    send,
    settled,
    rows: stack.getByRole('listitem'),
    palette: page.getByRole('list', { name: 'Palette' }),
    inspector: region('Inspector'),
    answer: region('Answer'),
    saw: region('Model saw'),
    chat: region('Chat'),
    turns: page.getByRole('button', { name: /^Show turn/ }),
    code: page.getByRole('textbox', { name: 'Code' }),
    position: page.getByRole('slider', { name: 'Position' }),
    mark: (name: string | RegExp) => timeline.getByRole('button', { name }),
    tab: (name: string) => page.getByRole('tab', { name, exact: true }),
    preset: (label: string) => page.getByRole('combobox', { name: 'Preset' }).selectOption({ label }),
    /** Works a button that shows when its row is pointed at. */
    async rowAction(name: string) {
      await button(name).focus()
      await page.keyboard.press('Enter')
    },
    async ask(question: string) {
      await query.fill(question)
      await send.click()
      await expect(query).toHaveValue('')
      await settled()
    },
    async setOption(layer: string, option: string, value: string) {
      await button(`${layer} options`).click()
      await region('Inspector').getByLabel(option).fill(value)
    },
    async importFile(name: string, content: string | Buffer) {
      await page
        .locator('header input[type=file]')
        .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) })
    },
    async exportAs(format: string, { agree = false } = {}) {
      await button('Export').click()
      await page.getByRole('tab', { name: format }).click()
      if (agree) await page.getByLabel('Share them as they are').check()
      const download = page.waitForEvent('download')
      await page.getByRole('button', { name: 'Download' }).click()
      const text = await readFile(await (await download).path(), 'utf8')
      await page.keyboard.press('Escape')
      return text
    },
    async importStack(layers: object[]) {
      await this.importFile('stack.json', JSON.stringify({ version: 1, layers }))
      await expect(page.getByText('Opened the stack')).toBeVisible()
    },
    async connect(baseURL: string, key = '') {
      await button('Model settings').click()
      await button('Your endpoint').click()
      await page.getByLabel('Base URL').fill(`${baseURL}/chat/completions`)
      await page.getByLabel('Model name').fill('loopback')
      await page.getByLabel('API key').fill(key)
      await button('Use this model').click()
    },
    async writeLayer(source: string) {
      await button('Write a layer').click()
      await page.getByRole('textbox', { name: 'Code' }).press('ControlOrMeta+a')
      await page.keyboard.insertText(source)
    },
  }
}

export async function openScreen(page: Page, address = './') {
  await page.goto(address)
  const screen = screenOf(page)
  await expect(screen.send).toBeVisible()
  return screen
}

export async function centreOf(locator: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {}
  return { x: x + width / 2, y: y + height / 2 }
}

/** Presses on `from` and moves to `to`, leaving the button down. */
export async function carry(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centreOf(from), await centreOf(to)]
  await page.mouse.move(start.x, start.y)
  await page.mouse.down()
  await page.mouse.move(end.x, end.y, { steps: 8 })
}

/** All that the page has stored, as text. */
export const storedText = async (page: Page) =>
  JSON.stringify(await page.context().storageState({ indexedDB: true }))

export const SIX = ['logging', 'rateLimit', 'guardrail', 'pii', 'budget', 'trace']

/** The JSON in a link. */
export const carriedBy = (link: string) => Buffer.from(link.split('#share=1.')[1], 'base64url').toString()
