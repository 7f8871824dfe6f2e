// The numbers of the lists in the word table. packages/train/people has the lists, under these names.

/** In the part for words. */
export const WORD = {
  everyday: 1,
  given: 2,
  /** No list, but what stands for one where a word only ends as ordinary words do. */
  wordlike: 3,
  public: 4,
  title: 5,
  particle: 6,
  wordOrName: 7,
  organisation: 8,
  place: 9,
} as const

/** The paragraphs of grammar.txt and of topics.txt are numbered from these on. */
export const FIRST_GRAMMAR = 16
export const FIRST_TOPIC = 80

export const isGrammar = (list: number) => list >= FIRST_GRAMMAR && list < FIRST_TOPIC

/** In the part for Chinese characters. */
export const CHARACTER = { given: 1, wordy: 2, plain: 3 } as const

/** In the part for addresses. */
export const ADDRESS = {
  street: 1,
  wordOrStreet: 2,
  unit: 3,
  joining: 4,
  place: 5,
  closing: 6,
  lead: 7,
  against: 8,
} as const
