// Parlour's own changes to the Spanish lists. They are model-labelled.
import { anyOf, type Edits, list } from "../../edits.ts";

export const SPANISH_EDITS: Edits = {
  added: list(`
    vámonos hagámoslo permítame síganme cojón cojones papi papis mami mamis poli polis madame gatito gatitos
    gatita gatitas amiguito amiguitos amiguita niñito niñita perrito perritos perrita abuelito abuelita hermanito
    hermanita poquito ratito momentito fans shock okey jodidamente app apps tuit tuits selfi selfis box gag gags
    jet jets geo ceo epa fez ecu emú emús tex yod boxes bou sud rad uci uvi vip vips pub pubs ñor ñus chao finde
    profe profes peli pelis tupper súper
    apache apaches aventón banana bananas básquet beicon bellísima bellísimo boli bolis bolita bolitas burrito
    burritos cajuela cannabis champiñón champiñones chau chupito chupitos clóset coña desfibrilador diabética
    diabético diabéticos email emails favela favelas genes golpiza gourmet grial inflable judo lapicera lobby
    mandón mandona mantra mantras medallón mesera mesero metraje mucama ojitos órale palito palitos paramédico
    paramédicos patineta patito patitos patólogo pingüino pingüinos pirómano porrista porristas puntaje rapidito
    retro riesgoso ring satelital soya spot suertudo supernova surf tifón toxicología utilería visón yoga yonqui
    yuan
  `),
  notWords: anyOf(`
    alpes anglo argel art aspen berta bree cap capita celia centre cit creta dacia der dto facto garcia gilbert
    hes hna hnas hno hnos human lda leila luisa neron pag ple pta ptas sis sra sras sres srta srtas sta stas tel
    troy vta york
  `),
  slurs: anyOf(`
    sudacas? negratas? maricon(es|as?|azos?|adas?)? bujarr(a|as|on|ones) tortilleras? bolleras? moracos?
    subnormal(es)? mongolic[oa]s? travelos?
  `),
  rude: anyOf(`
    put[oa]s? put(ad|it|ill|on|ead|er)(a|as|o|os|es)? puton pute(ar|o|a|as|an|ando) hij(o|a|ue)putas?
    jod(er|e|es|en|o|a|as|an|i|io|ia|ias|iste|imos|emos|ieron|era|ere|eria|iendo|id[oa]s?|idamente|ete|anse|ase|erte|erme|erlo|erse)
    mierdas? mierdos[oa]s? coños? coñazos? cojon(es|ud[oa]s?)? acojon.* cabron(es|as?|azos?|adas?)? gilipoll.*
    pollas? foll(ar|a|as|an|o|e|es|en|ad[oa]s?|ando|aste|amos|aba|aban|aron|arte|arme|arla|arse|ame)
    cag(ar|a|as|an|o|ue|ues|uen|ad[oa]s?|ando|aste|amos|aba|aron|arla|arse|on|ones|ona)
    ching(ar|a|as|an|o|ue|ues|uen|ad[oa]s?|ando|on|ones|ona|aste) pendej(o|a|ada)s? vergas? culer[oa]s? culos?
    carajos? bolud[oa]s? pelotud[oa]s? huevon(es|as?)? mamadas? mamon(es|as?)? pajer[oa]s? pajas? tetas? zorras?
    perras? rameras? furcias? capullos? hostias? maricas? jotos? mariposon(es)? machorras? retrasad[oa]s?
    mongol(a|as|es|os?)? gabach[oa]s? gring[oa]s? panchit[oa]s? polvazos? chochos? pichas? pijas? anal(es)? anos?
    porno pornos semen viol(ar|ad[oa]s?|ador|adores|acion|aciones) me(ar|o|a|as|an|ad[oa]s?|ando) pedos?
    bastard[oa]s? malparid[oa]s? nazis? golfas? coitos? orgias? penes?
  `),
  uncommon: anyOf(`
    abasi adan alana ales allende almagro alpes apolo are argel arlo artigas aspen balboa batista ben benjamin
    berta bon brice bruce buda can carrillo carter casanova cape cate celia ceo cha charles cho cisco colima colin
    crespo creta cross curtis cuzco dacia dalo dance daos dean delia della dense deses dina dom dora eneas escobar
    ester falco fanes frey gaga gais gayes gil giles grand grant gray greco hale hall henry herrera home hope
    iberia james jane java jordan juliano lady leila lord lores lozano ludo luisa mace machado mames margo marta
    martin mases mason maura mercedes mirza mises mitre momo monde moya muyes nacho nasa navarro nazca neron open
    oren ortega paces padilla paul paula peralta pete podes porras potosi quesada rae rafe rain ramon rice ringo
    rivera rob rocha roche roman rose rosen sacha sansa seo serna silesia simon soler soto sport sueno table tara
    taro tate tenes teresa tesla tito true tuco val vargas veer vega vegas watts weber yang zapata
  `),
  common: list(`
    ají amar ara ardua aro asa ata atea ateo ató boa bol col coz cruz dad dan dos dúo educa efe eje eme fía fío
    gel gen gran hoz huí iban internet irán isla islas iza jersey julio las leo león loa los lía marcos oca oda
    olí ora osa oís pin pus pía púa rea res rey reyes reí rincón roe ría saeta san sauce seduce serena sofá sueca
    suecas tea tez tic torre torres tres uní uva uña vid zar zoo
  `),
};
