// Parlour's own changes to the published lists. They are model-labelled, and an operator can overrule any.

import { list } from "../edits.ts";

/** Ordinary words that the lists lack, or that the rules take for names or abbreviations. */
export const ADDED = list(`
  adulting bao baos bestie besties covid downvote downvoted downvotes gifs jpeg jpegs livestream livestreams
  matcha onesie onesies pilates queso sudoku sudokus upvote upvoted upvotes wifi wishlist wishlists zen
`);

/** Words with no use but as a slur. One with an innocent sense as well is in `RUDE`. */
export const SLURS = new RegExp(
  `^(${list(`
    abos? boongs? boongas? chinkies? coolies? dago(e?s)? dark(ey|eys|ie|ies|y) faggot(ry|ries|y) fagger(y|ies)
    fagg(y|ier|iest) g[iy]ppo(e?s)? golliwogg?s? gooks? honk(ey|eys|ie|ies|y) hunkies jew(ed|ing) jigaboos?
    kaff?irs? kikes? lesbos? lez(es|z|zas?|zes|zies?|zy)? mongoloids? negress(es)? nigg(as?|az|er.*) nignogs?
    pick?aninn(y|ies) piccaninn(y|ies) pooft(ah|er)s? woofters? ragheads? redskins? sambos? shemales?
    sheen(ey|eys|ie|ies) spa(z|zz|zzed|zzes|zzing) spi[ck]s? spicks squaws? squawm[ae]n towelheads?
    trann(y|ies?) wetbacks? wogs? woggish wops? yids? polacks? sch?vartzes? schwartzes? bulldykes?
    taigs? horis? beaners? black(y|ie|ies) pakis? pikeys? hymies? coonass(es)? gubbahs? kanakas? lubras? munts? niggahs?
    bohunks? boches? japs? nitchies? ofays? shegetz shkotzim sheeneys? wiggas? wiggers?
  `).join("|")})$`,
);

/** Swearing, and words that can wound. */
export const RUDE = new RegExp(
  `^(${list(`
    .*fuck.* cunt.* (bull|horse|dip|ape|bat|chicken|gob)?shit(e|ed|es|s|t(ed|er|ers|ing|y|ier|iest|ily)|head.*|hole.*|face.*|house.*|less|load.*|list.*|work)?
    wank(s|ed|er|ers|ing|y|ier|iest)? arse[sd]? (arse|ass)holes? ass(es)? bastards? bitch(es|ed|ing|y|ier|iest)?
    anal bollocks? bugger(s|ed|ing|y)? blowjobs? boners? clits? cocks? cocksuck.* crap(s|ped|per|pers|ping|py)? cums?
    dicks? dickheads? dildo(e?s)? jism(s)? jizz(es)? piss(ed|er|ers|es|ing)? pricks? puss(y|ies) slut(s|ty|tish)?
    tits? titt(y|ies?) turds? twats? whor(e|ed|es|ing) fart(s|ed|ing)? rap(e|ed|es|ing|ist|ists)
    (god)?damn(ed|edest|it|s)? dammit boobs? porno?s?
    chinks? chinky coons? cripples? dyke[sy]? fags? fagg?ots? gimps? gyp(s|ped|ping|per|pers)? hebes? homos?
    jews? krauts? micks? mongs? mongol(s|ism|isms)? mulatt(o|oes|os) negro(es|id|ids)? poofs? poofy pooves?
    retard(s|ed|ate|ates)? spastics? spick gyps(y|ies) gips(y|ies) goy(s|im|ish)? shiks[ae]s? whit(ey|eys|ies)
    fenians? hoors? semens? papists? papish(es|ers?)? gringos? haoles? mestees? octoroons? quadroons? peckerwoods?
    tarbrush poncey ponces? nances? nancy nancies tards? nads minges? quims? milfs? shag(s|ged|ging)?
    shat sharts? spunks? poon(s|tang)? dogshit tossers? trannys? bumboys? camgirls? cummed cumming
  `).join("|")})$`,
);
