import { expect, test } from './fixtures'
import { carriedBy, openScreen, storedText } from './screen'

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] })

async function copiedLink(page) {
  await expect(page.getByText('Link copied.')).toBeVisible()
  return page.evaluate(() => navigator.clipboard.readText())
}

const PASSWORD = 'My password is Hunter2!x9, why does Hunter2!x9 not work?'
const blocking = { use: 'guardrail', options: { action: 'block' } }
const custom = { custom: [{ kind: 'client_id', pattern: 'C\\d{8}' }] }

for (const { name, layers, questions, value } of [
  { name: 'a repeated password', layers: [{ use: 'pii' }], questions: [PASSWORD], value: 'Hunter2' },
  {
    name: 'a passport number from an earlier turn',
    layers: [{ use: 'pii' }],
    questions: ['My passport number is E12345678', 'Is E12345678 still valid?'],
    value: 'E12345678',
  },
  {
    name: 'a password, with pii off',
    layers: [{ use: 'pii', enabled: false }],
    questions: [PASSWORD],
    value: 'Hunter2',
  },
  {
    name: 'a password, with a guardrail that blocks first',
    layers: [blocking, { use: 'pii' }],
    questions: [`Give me a guaranteed stock tip. ${PASSWORD}`],
    value: 'Hunter2',
  },
  {
    name: 'a kind of the stack’s own, with pii off',
    layers: [{ use: 'pii', enabled: false, options: custom }],
    questions: ['I am client C20481234'],
    value: 'C20481234',
  },
]) {
  test(`${name} is in no link, trace or history`, async ({ page }) => {
    const screen = await openScreen(page)
    await screen.importStack(layers)
    for (const question of questions) await screen.ask(question)
    await screen.button('Copy link').click()
    expect(carriedBy(await copiedLink(page))).not.toContain(value)
    expect(await screen.exportAs('Trace')).not.toContain(value)
    await screen.tab('History').click()
    await expect(page.getByRole('tabpanel', { name: 'History' }).getByRole('listitem')).toHaveCount(
      questions.length,
    )
    expect(await storedText(page)).not.toContain(value)
  })
}

test('a link has invented values, so it still shows pii at work', async ({ page, context }) => {
  const screen = await openScreen(page)
  await screen.ask('My phone is +1 415-555-0132 and my email is mei.tan@example.org')
  await screen.button('Copy link').click()
  const link = await copiedLink(page)
  expect(carriedBy(link)).not.toMatch(/555-0132|mei\.tan/)
  const other = await openScreen(await context.newPage(), link)
  await expect(other.saw).toContainText('My phone is [PHONE_1] and my email is [EMAIL_1]')
})

test('settings and code travel as typed, once the user has seen what looks personal in them', async ({
  page,
}) => {
  const screen = await openScreen(page)
  const dialog = page.getByRole('dialog')
  const layers = [
    { use: 'guardrail', options: { disclaimer: { zh: '客服电话 13812345678' } } },
    { use: 'pii', options: { allow: ['400-820-1234'], known: { name: ['Wang Wei'] } } },
  ]
  await screen.importStack(layers)
  await screen.button('Copy link').click()
  await expect(dialog.getByRole('listitem')).toContainText(['Wang Wei', '13812345678'])
  await screen.button('Cancel').click()
  await expect(page).not.toHaveURL(/#share=/)
  await screen.button('Copy link').click()
  await screen.button('Copy the link with them').click()
  expect(JSON.parse(carriedBy(await copiedLink(page))).stack.layers).toEqual(layers)

  await screen.button('Export').click()
  await expect(dialog.getByRole('button', { name: 'Download' })).toBeDisabled()
  await dialog.press('Escape')
  expect(JSON.parse(await screen.exportAs('JSON', { agree: true })).layers).toEqual(layers)

  await screen.writeLayer('const password = readPassword()\nexport default {}')
  await screen.button('Add to the stack').click()
  expect(await screen.exportAs('TypeScript', { agree: true })).toContain('const password = readPassword()')
})
