import { wordSet } from '../../base/lazy.js'

/** Words for a street that follow its name, in English. */
export const STREET_TYPES = `street, st, road, rd, avenue, ave, av, boulevard, blvd, lane, ln, drive, dr, court, ct, place, pl, way,
  terrace, crescent, close, square, sq, highway, hwy, parkway, pkwy, circle, trail, gardens, grove, mews, row, walk, parade, quay,
  alley, loop, plaza, str, strasse, straße, utca, sokak, caddesi`

/** Words for a street that come before its name. */
export const STREET_PREFIXES = `rue, chemin, allée, impasse, quai, calle, avenida, avda, paseo, carrer, carrera, rua, travessa, praça, via,
  viale, piazza, corso, strada, ul, ulica, jalan, jl, lorong, rúa, rruga, triq, bulevar, privada`

/** Words for a part of a building, or a box at a post office. */
export const UNITS =
  'apt, apartment, flat, suite, ste, unit, room, rm, floor, fl, block, blk, building, bldg, level, plot, box, psc'

export const isStreetWord = wordSet(`${STREET_TYPES} ${STREET_PREFIXES}`)
export const isUnitWord = wordSet(
  `${UNITS} no house tower po apo fpo dpo lot sector phase piso apto dpto depto casa ap bl sc nr sec ward moo escalier étage og stan kat brgy purok mah cad sok g gate iela appartement appt bâtiment résidence entrance vul bis cesta út vh`,
)

/** In much of Europe the word for a street ends its name: Hauptstraße, Kalverstraat, Storgatan, Koskikatu. */
export const STREET_ENDING =
  /..(?:stra(?:ss|ß)e|str|gasse|platz|allee|weg|damm|ufer|straat|laan|gracht|plein|kade|gatan?|vägen|veien|vegen|vej|gade|stræde|katu|tie|kuja|braut|vegur|straeti|stræti|utca|ova|ská|ska|iela|nagar|marg|dori|-ro|-gil)$/

/** Small words inside the names of streets and towns. */
export const isJoiningWord = wordSet(
  'de del della delle dei di da das do dos du des la le les el los las van von der den am im an auf sur en upon nad pod na u y e a od il',
)

/** Everyday words that are also common in addresses. */
export const isPlaceWord = wordSet(
  `north south east west new old high main upper lower great little city park central market church station mill bank
  long green king kings spring cross view point hill bridge house state states united kingdom republic district county extension near opposite links rechts`,
)
