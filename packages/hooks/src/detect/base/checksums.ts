/** The Luhn check of payment cards. */
export function passesLuhn(digits: string): boolean {
  let sum = 0
  for (let place = 0; place < digits.length; place++) {
    const term = Number(digits[digits.length - 1 - place]) << (place % 2)
    sum += term > 9 ? term - 9 : term
  }
  return sum % 10 === 0
}

/** ISO 7064 MOD 11-2, the check of an 18-character resident ID. */
export const passesMod11 = (id: string) =>
  [...id].reduce((sum, digit) => (sum * 2 + Math.min(Number.parseInt(digit, 36), 10)) % 11, 0) === 1

/** ISO 7064 MOD 97-10, the check of an IBAN. */
export function passesMod97(iban: string): boolean {
  let sum = 0
  for (let place = 4; place < iban.length + 4; place++) {
    const code = iban.charCodeAt(place % iban.length)
    sum = (code > 64 ? sum * 100 + (code & 31) + 9 : sum * 10 + code - 48) % 97
  }
  return sum === 1
}
