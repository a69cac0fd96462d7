import type { Language } from "#games/contract/languages.ts";
import type { Size } from "../board.ts";

const dice = (faces: string) => faces.split(/\s+/);

export interface DiceSet extends Record<Size, string[]> {
  /** Letters by how often they are found on the richest boards, the likeliest last. */
  fertility: string;
}

/**
 * Each die's six faces. `q` is Qu, and `Q` is a Q alone. Outside English, a letter's share of the faces is its share of
 * the language's common words of up to eight letters, and at least one face. A quarter of the dice have only vowels.
 */
export const DICE: Record<Language, DiceSet> = {
  en: {
    4: dice(`aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx
      denosw dknotu eefhiy egkluy egintv ehinps elpstu gilruw`),
    5: dice(`aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst
      ddlnor dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu`),
    fertility: "qjxzvwkfyubhmgcpdolnirtase",
  },
  es: {
    4: dice(`aaeeio aaeeio aaeiou aaeoou ablnos adfrtu adgirt adhrst
      adirtv agilnr blnosx cejmrs cemqrs cemrsz cenpsñ lnopsy`),
    5: dice(`aaeeio aaeeio aaeeio aaeioo aaeiou aaeiou abilns ablnos ablnos adfrst adgirt adrtuv adrtuv
      agilnr agilrt alnops cemqrs cemrsy cemrsz cemrsñ cknops cnopsw cnopsx dehrst dejrst`),
    fertility: "wkxyñqzjhfvgbpumdlctnirosea",
  },
  fr: {
    4: dice(`aeeeio aeeeio aeeiiu aeeiou ahnprs almQst amnrsx anprsz
      bcenrs cegort cenruv certuv dijlst dilsty efnprs eglost`),
    5: dice(`aaeeiu aeeeio aeeeio aeeiou aeeiou aeeiou ahnprs almrsy amnQrs amnrsx amnrsz bcenru bcenru
      cegort cegost ceortv certuv deilst dijlst diklst dilstw efnprs efnprs egilst ehnprs`),
    fertility: "wkjyQxzhfbvgdmpcluontiarse",
  },
  de: {
    4: dice(`aaeeou aeeeio aeeeiu aeeeiu aklnrv almnrw belnpr benprs
      cegnst choqst dhijrt dhstux efgnst efgnst elmnrz hikrty`),
    5: dice(`aaeeou aeeeio aeeeio aeeeiu aeeeiu aeeeiu almnrw almnrz almnrz beflnr befnrs belnpr belnpr
      cegnst cegnst cegnst degost dhoqst dhstux efgnst elmnpr hikrtv hikrtw hikrty hjkstu`),
    fertility: "qxjyvwzpfcdkmboghulisartne",
  },
};
