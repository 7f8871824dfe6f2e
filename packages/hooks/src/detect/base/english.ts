import { wordSet } from './lazy.js'

/** Words of grammar and of greeting, at which a name or an address ends. */
export const isFunctionWord =
  wordSet(`a about above after again against all already also always am an and another any anyone are around as at
  back be because been before being below between both but by can cannot could dear did do does down during each either
  else even ever every few for from had has have he hello her here hers hey hi him his how however i if in instead into is it
  its just kindly let may me might mine more most much must my myself neither never no nor not now of off ok okay on once only
  onto or other our out over per please pls rather regards same shall she should since sincerely so some someone soon sorry
  still such than thank thanks that the their them then there these they this those though through thx to today tomorrow
  too under unless until up upon us very via vs was we were what when where whether which while who whom whose why will
  with within without would yes yesterday yet you your yours im i'm i'd i'll i've it's that's don't can't won't isn't didn't
  doesn't hasn't haven't wasn't we're he's she's what's asap btw fyi yeah yep yup nope hmm lol maybe`)

/** Frequent words of chat and finance, without those that the endings below give away. */
export const isListedWord =
  wordSet(`able accept access account act active add address admin advice adviser advisor agent ago ahead alert allow alone
  amount analysis analyst angry annual answer app appear apply area ask asset assistant attach audit auto average aware away
  bad balance bank base basic basis bear bearish begin behind believe benefit best better big bill billion blank block blue
  board bond bonus book bought box branch brand break brief bring broke broken broker budget build bull bullish business busy
  buy buyer call cancel cap capital car card care case cash center centre certain chain change channel charge chart chat check
  cheque chief child choice choose city claim class clean clear click client close cloud code colleague come commerce common
  company complete concern confirm consumer contact content continue contract control copy core corporate correct cost country
  course cover create credit cross crypto current customer cut data date day deal debit debt deep default delay delete
  delivery demand department deposit design desk detail device different digital direct director discount dispute dividend
  document dollar done double draft drive drop due earn east easy economic edge edit effect electric else email employee empty
  end energy enough enter entry error estate event everyone example exchange exit expense expert express extra face fail fair
  false family far fast federal fee feel field file final finance find fine first fiscal five fix flat flow focus folks follow
  food foreign forgot form format forward found four fraud free fresh friend frozen full fund further future gain game gas gave
  general get give given glad global go goal going gold golden gone good goods goodwill got great gross group growth guest guide guy
  half happy hard head health held help high hold holder home hope hour house human id idea image impact import important
  include income incorrect increase index industry info input insight interest internal internet invalid invest investor
  invoice issue item job joint keep key kind know known large last late later latest law lead learn lease leave left legal
  less letter level life light like limit line link list little live loan local lock log login long look loss lost lot love
  low made madam mail main major make manager many margin market master match maximum mean media meet member message method
  middle million mind minimum miss mistake mobile model money month morning move name need net network new news next night
  none normal north note nothing notice number object offer office officer oil old one online open option order original
  outlook overall own owner page paid paper parent part partner party pass password past pay payee people percent period person
  personal phone photo pick pin place plan platform platinum play plus point policy poor portal portfolio post power premium
  present press price primary prime principal print prior private pro problem process product profile profit program project
  proof property provide public purchase put quarter quick quite quote raise range rate ratio reach read ready real reason
  receipt receive recent record red reduce refer refund register remove rent replace reply report request require research
  reserve reset resource response result retail return revenue review reward right risk role room rule run safe said sale save
  saw say score screen search second sector see seem select sell seller send senior sent series server service set share
  shareholder sheet shop short show shown side sign signal silver simple single sir site size small smart social sold software source
  south speak spell spelt spend spent split sport staff standard star start state status stay step stock stolen stop store
  story strategy street strong stuck subject submit super supply support surname sure switch system tab table take taken talk target
  task tax team tech tell term test text thing think third three ticket time title told tool top total track trade trader
  transfer travel trend trial true trust try turn two type unable unit unknown unsure update upgrade upset urgent use useful user
  valid value verify video view visa visit volume wait wall wallet want watch water way wealth web website week welcome well
  went west wire wish withdraw word work world worth write written wrong year yield zero zone
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september october
  november december jan feb apr jun jul aug sep sept oct nov dec`)

/** Endings that names seldom have. */
const WORD_ENDING =
  /^.{3,}(?:ing|[^aeimr]ed|[aeiou]red|[^aeil]ly|ally|tely|[ts]ion|ment|ness|ity|ive|ous|[ai]ble|ful|less|ical|[^i]ial|onal|ual|[ae]nc[ey]|ship|i[sz]e|is[mt]|ture|ogy|ator|ies|[ao]ry)s?$/

/** Whether a word in lower case is everyday English. */
export const isCommonWord = (word: string) =>
  isListedWord(word) ||
  isFunctionWord(word) ||
  (word.endsWith('s') && isListedWord(word.slice(0, -1))) ||
  WORD_ENDING.test(word)

/** Whether it is everyday English even with a capital. "Precious" and "Dohring" only end as words do. */
export const isSurelyWord = (word: string) =>
  isCommonWord(word) &&
  (isFunctionWord(word) ||
    isListedWord(word) ||
    isListedWord(word.slice(0, -1)) ||
    /(?:[ts]ion|ment|ed|ies|al|ity|ive|ness|nce|ture|[ao]ry|ble|ator|[^r]ing)s?$/.test(word))
