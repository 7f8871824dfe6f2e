import { expect, test } from './fixtures'
import { openScreen, SIX } from './screen'

test.use({ reducedMotion: 'reduce' })

test('a layer from a template joins the stack and the timeline, and survives a reload', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Write a layer').click()
  await page.getByLabel('Name').fill('brackets')
  await page.getByLabel('Template').selectOption('Filter the stream')
  await expect(page.getByText('It loads without errors.')).toBeVisible()
  await screen.button('Add to the stack').click()
  await page.reload()
  await expect(screen.rows).toHaveText([...SIX, 'brackets'])
  await screen.ask('How is Apple doing?')
  await expect(screen.mark('brackets · filterText: changed')).toBeVisible()
  await expect(screen.answer).toContainText('⟨231.18⟩')
})

test('errors show on their line, whether in the syntax or in a run', async ({ page }) => {
  const screen = await openScreen(page)
  const marked = page.locator('.cm-line', { has: page.locator('.cm-lintRange-error') })
  await screen.writeLayer('export default {\n  beforeAgent(ctx) { ctx. }\n}')
  await expect(page.getByRole('dialog')).toContainText('Line 2: Unexpected token')
  await expect(marked).toContainText('beforeAgent')

  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(
    'export default {\n  afterModel(response) {\n    response.missing.field\n  },\n}',
  )
  await screen.button('Add to the stack').click()
  await expect(page.getByRole('list', { name: 'Order warnings' })).toContainText(
    'myLayer may rewrite or refuse the answer',
  )
  await screen.ask('Hello')
  await expect(page.getByRole('alert')).toContainText(/myLayer threw an error: .*field.* \(line 3\)/)
  await screen.button('Edit code').click()
  await expect(marked).toContainText('response.missing.field')
})

test('code that was typed and not saved is there after a reload', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.writeLayer('while (true) {}\nexport default {}')
  await expect(page.getByRole('dialog')).toContainText('never finishes loading')
  await page.reload()
  await screen.button('Write a layer').click()
  await expect(page.getByRole('textbox', { name: 'Code' })).toContainText('while (true) {}')
})

for (const [place, source] of Object.entries({
  'at load': 'for (;;) {}\nexport default {}',
  'in a hook': 'export default { async beforeModel() { for (;;) await null } }',
  'in a filter': 'export default { filterText: () => ({ push() { for (;;) {} }, flush: () => "" }) }',
})) {
  test(`an endless loop ${place} freezes nothing and loses nothing`, async ({ page }) => {
    const screen = await openScreen(page)
    await screen.writeLayer(source)
    await screen.button('Add to the stack').click()
    await screen.query.fill('Hello')
    await screen.send.click()
    await screen.query.fill('Typed during the loop')
    await expect(page.getByRole('alert')).toContainText('myLayer never gave control back', {
      timeout: 45_000,
    })
    await expect(screen.query).toHaveValue('Typed during the loop')
    await page.getByRole('switch', { name: 'myLayer on' }).click()
    await screen.ask('Hello')
    await expect(screen.answer).toContainText('mock stock assistant')
    await screen.button('myLayer options').click()
    await screen.button('Edit code').click()
    await expect(page.getByRole('textbox', { name: 'Code' })).toContainText('for (;;)')
  })
}

for (const [mistake, line, message] of [
  ['state() { throw new Error("no state") },', 'no state', 'no state'],
  ['when: (run) => run.missing.field,', 'run.missing', 'field'],
  ['beforeModle() {},', 'beforeModle', 'There is no hook named “beforeModle”.'],
]) {
  test(`${mistake} is marked in the editor, and ends a run at once`, async ({ page }) => {
    const screen = await openScreen(page)
    await screen.writeLayer(`export default {\n  appendOnly: true,\n  ${mistake}\n}`)
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(/^Line 3: /)
    await expect(page.locator('.cm-line', { has: page.locator('.cm-lintRange-error') })).toContainText(line)
    await screen.button('Add to the stack').click()
    await screen.query.fill('Hello')
    await screen.send.click()
    await expect(page.getByRole('alert')).toContainText(new RegExp(`myLayer .*${message}.* \\(line 3\\)`))
    await expect(screen.send).toBeEnabled()
    await expect(screen.query).toHaveValue('Hello')
  })
}
