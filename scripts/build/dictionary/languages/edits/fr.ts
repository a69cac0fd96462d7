// Parlour's own changes to the French lists. They are model-labelled.
import { anyOf, type Edits, list } from "../../edits.ts";

export const FRENCH_EDITS: Edits = {
  added: list(`
    ados appli applis ben bof fac labo labos mouais okay ouais pff resto restos selfie selfies texto textos web
    weekend weekends wifi
  `),
  notWords: anyOf(`
    .*qu anglo austro cit dep div dry eme etc faf fig fiu formula frutti germano hispano hui israelo luo men oai
    palazzo ref rem russo sar situ
  `),
  slurs: anyOf(`
    bougnoul(e|es|s)? bamboulas? bicots? youpin(e|s|es)? youtres? chinetoques? niakoue(e|s|es)? negros? negresses?
    negrillon(s|ne|nes)? tarlou[sz]es? tafioles? travelos? gouines? pedes? mongolien(s|ne|nes)? boches? crouilles?
    ritals? polacks?
  `),
  rude: anyOf(`
    putains? putes? putass.* merd(e|es|er|eux|euses?|iers?|iques?|ee?s?|ait|ais|ons|ez|ent|ouill.*) emmerd.*
    demerd.* connards? connasses? conn(e|es|erie|eries) cons? salop(e|es|ard|ards|erie|eries) salauds? encul.*
    enfoire(e|s|es)? niqu(e|es|er|ee?s?|ez|ent|ait|ais|ons) bais(e|es|ee|ees|eur|eurs|euse|euses|able|ables)
    foutre foutu(e|s|es)? bit(e|es|te|tes) couill(e|es|on|ons|onne|onnes)
    chi(e|es|er|ez|ent|ait|ais|ant|ants|ante|antes|eur|eurs|euse|euses|asses?|ottes?|ee|ees)
    branl(e|es|er|ee?s?|ez|ent|ait|ais|eur|eurs|euse|euses|ette|ettes) culs? nichons? zobs? teubs? pouff?iasses?
    petasses? garces? catins? bordels? batard(e|s|es)? negres? tapettes? tantou[sz]es? lopettes? fiottes? gogols?
    attarde(e|s|es)? schleus? chleuhs? romanichel(s|le|les)? goys? goi piss(e|es|er|ee?s?|ez|ent|ait|ais)
    anal(e|es)? anaux anus pornos? viol(s|er|eur|eurs|ee|ees) partou[sz].* chattes? nazis? nazies? ploucs? nabots?
    foutes? vagins? penis pines? nenes
  `),
  uncommon: anyOf(`
    about after ales alter alvin ana are argh armas bade bais basin bels beuh bibi black boers bora borough bosco
    boume boy bran brick brook build bull bulls bye cade cary chi china chu colin creek croton dan dance dark data
    devon doc dol dom dundee escobar ester facto feng flint fox full gallo girl girls godai gone gore gray green
    group guinee hale hard hart have high home houilles house hua huai infra instar inter ives jojo kaiser kali
    khan kiki king kings kota lady laird lei lexie like limoges living luis lulu lutz lyra made maki malines mama
    mantes manu mark marks martini maya mayas mesa mimi min museum nazir nerd new nova paddy pagus palmer pantin
    pence peuls pinyin proto queen queens rani richard river rivera robert rogue romano running sahel sceaux shah
    shirt shit shoot shot shots shui singer sir slim sorgues speed spin state statu tans taro terra thorn tian
    titi tory toto tournai trail trans trevise wall won xiang yang yin yue
  `),
  common: list(`
    ans noël aube internet champagne croix mars aimée cap hall pasteur las menton fontaine moulin cognac jade
    madeleine axe ban bis boa bot cil cor dot écu épi fée gag gué haï lus mua mue nef ode ôté pan pie pif pin pli
    pou pré pus rab roc rot sot spa suc sut tri uni use vil yen zen âne
  `),
};
