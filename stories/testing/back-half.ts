import { readFileSync } from 'node:fs';
import { STORIES_FOLDER } from './bundled';

/** The commands that win The Back Half, by way of every room. */
export const WINNING_COMMANDS = readFileSync(`${STORIES_FOLDER}the-back-half.tests/win.txt`, 'utf8')
  .split('\n')
  .flatMap((line) => (line.startsWith('> ') ? line.slice(2) : []));

/** By room, the words of its text that name nothing there: verbs, adjectives and figures of speech. */
export const NOT_THINGS: Readonly<Record<string, string>> = {
  PROMPT_CORNER: `forty runs building like submarine will tell try next talk`,
  STAGE: `inches thick humming slightly distant children dead centre let side`,
  DOCK: `tall church holds including row forty feet coiled marked locked`,
  CORRIDOR: `painted shoulder height smells hot liniment go`,
  GREEN_ROOM: `beige foot without lying cold asks whoever stop`,
  NUMBER_NINE: `number other sits foot waist look keeps leaning something`,
  STAGE_DOOR: `keeps refused admission knights own husband itself leads marked entirely full`,
  YARD: `settling high just leads caught well reach long might hook`,
  PROPS: `something else following mix real each pantomime year cycle nearest`,
  NUMBER_ONE: `breeds sits before representing open crack perfectly bald sitting`,
  TRAP_ROOM: `among like hold ship worked forty years never asked plays same word will send
    again leads`,
  BAND_ROOM: `once twenty now kept gone pub leaving face home made pressing recently
    collapsed`,
  PIT: `lies open consists watch len go`,
  STALLS: `worn pink repainted somebody used doing vans go side empty noise coming every
    full third being stood`,
  FOYER: `meant suggest granada goes leads hundred packed waving light told go seats
    until hear nobody left`,
  BOX_OFFICE: `put gone lie holds ninety nobody likes ring leads`,
  CIRCLE: `put explaining another cow men always same want watch goes leads`,
  ROYAL_BOX: `royalty ever come dusted case fine side shape`,
  WARDROBE: `hot bakery hundred hang overhead like town taken heaven sits only clear go
    trying`,
  WINGS: `dressed being kept quiet look hangs dark end goes taut cheese cutter only pull`,
  FLY_FLOOR: `thirty rigged like tea clipper sits among doing balances goes another pulled
    short load`,
  GRID: `made mostly sixty very looking goes propped open leads`,
  ROOF: `snowing laid end every goes big short evenly spaced man used following
    somebody`,
  SIGN: `says gives little warmth sitting small shaped work like coat hook way it's too
    late though age leaves pause after length heard somewhere before`,
};
