const NAMED: Record<string, string> = { period: '.', colon: ':', sol: '/', commat: '@', quest: '?', num: '#' }

/** A printable ASCII character that can stand bare in JSON. */
const charOf = (code: number) =>
  code > 0x20 && code < 0x7f && code !== 0x22 && code !== 0x5c ? String.fromCharCode(code) : undefined

/**
 * Undoes the escapes of JSON, HTML and Markdown that could spell an address unseen: some renderers look for
 * addresses after they have decoded the text.
 */
export const decoded = (text: string) =>
  text
    .replace(/\\{1,8}u(00[\da-f]{2})/gi, (written, code) => charOf(Number.parseInt(code, 16)) ?? written)
    .replace(/&#(x[\da-f]{1,8}|\d{1,8});?/gi, (written, code) => charOf(Number(`0${code}`)) ?? written)
    .replace(/&(period|colon|sol|commat|quest|num);/g, (_, name) => NAMED[name] as string)
    .replace(/\\{1,8}([./:@])/g, '$1')
