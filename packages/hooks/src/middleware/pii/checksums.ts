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
export const passesMod97 = (iban: string) =>
  [...(iban.slice(4) + iban.slice(0, 4))].reduce((sum, character) => {
    const value = Number.parseInt(character, 36)
    return (sum * (value > 9 ? 100 : 10) + value) % 97
  }, 0) === 1
