// What a name may not be made of. The lists are model-written. A word that is also somebody's name, such as Dick,
// Fanny, Kike or Wang, is rude only in a compound.

const list = (words: string): string[] => words.trim().split(/\s+/);

/** Rude alone, and with an ending or in a compound. */
export const RUDE = list(`
  arsehole asshole bastard batshit bitch biatch blowjob bollock boob buttplug chingchong chink cocksuck cuckold cumshot cunt
  deepthroat dildo douchebag ejaculate faggot fck fellatio fuck gangbang handjob hentai incest jerkoff jizz masturbate
  nigga nigger orgasm paedo penis porn pussy raghead rapist retard shit shite slut spastic towelhead tranny twat
  vagina wanker wetback whore`);

/** Rude only as they stand. With an ending they are too often names. */
export const RUDE_ALONE = list(`
  anal anus arse ass asses cock cum fag fags fuk niggaz orgy paki pakis piss pissed porno prick rape sex sexy spic
  tits titties turd wank wanking`);

/** Rude, or only a name, until joined to one of the words below. */
export const RUDE_JOINED = list("arse ass cock cum dick fag fuk piss prick tit turd wank");

export const BEFORE = list(
  "big bull cluster dip dog dumb fat holy horse huge ima jack lil little mother mr my mutha smart sonofa stupid suck the ur your",
);

export const AFTER = list(
  "bag boy brain breath face girl hat head hole hub lick lord lover master me off show stain star suck this tard wad wipe wit you",
);

export const ENDINGS = list("s z es ed er ers ing in y");

/** No name has these in it by chance, so running them into other letters is a disguise. */
export const UNMISTAKABLE = list("asshole cocksuck faggot fuck nigger");
