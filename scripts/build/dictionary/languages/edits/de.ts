// Parlour's own changes to the German lists. They are model-labelled.
import { anyOf, type Edits, list } from "../../edits.ts";

export const GERMAN_EDITS: Edits = {
  added: list(`
    Aas Abgeordneter Abo Abos Abwasch Account Adrenalin Airport Almosen Aloe Altersheim Altstadt Alu Amok andern
    andre Aorta Apartment Appartement Apsis Aquarium Ara Aras Aroma Arsen Aufenthaltsort Azur Bagel Balz Barbecue
    Bast bedaure Bestatter Beta Bike Bio Bit Bits Boa Boas Body Bodyguard Bon Bons Bowling Brie Brom Bräutigam
    Bubi Bug Burger Bypass Casting Champion Chat Chats Cholera Clan Clans Cognac College Colt Comedy Cookie Cop
    Cops Copyright Cornflakes Couch Cover Crash Crew Crews Dart Deko Demut Dill Dino Dinos Dip Dips Doku Donut
    Donuts Doppelgänger Dosis Dur Dynamit Efeu Ego Egos Einzelgänger Eisberg Eistee Elan Emu Emus Epen Erdboden
    erklär Erz Fake Farce Festland Feta Fiasko Fieber Flak Flughafen Flugticket Folk Freak Freaks Fötus Gassi Gau
    Geiß Gel Gemurmel Gentleman Gentlemen Getue Gewahrsam Grimm Großstadt Gruft Guru Gurus Hacker Hain Halloween
    Hanf Harn Hatz Hauptmann Hauptstadt Hausmann Heimatland Heimweh Heli Herpes Hexer Highlight Highschool Highway
    Hintern Hirt Hochzeitstag Holm Huld Hype Häme hätt Imperium Innenstadt Innern Insulin Ion Jackett Jackpot Jade
    jaja Jeans Kadi Kai Kais Kaplan Karaoke Karma Kasper Kaviar Kiel Kilt Kit Kits Kitt Klacks Kleinstadt
    Klingelton Kloß Kluft Knoblauch Knochenmark Koffein Koi Konvoi Kopfweh Korps Lasagne leb Lee Lehen Liebesleben
    Loft Loge Lot Lotto Lounge Luv Läden Maat Mahd Mami Marihuana Mate Maut Medaillon Met Milz Mittagessen Mix Mob
    Mopp Morphium Muffin Muffins Muli Mull Mumm Mysterium Nachtleben Nacken Navi nehm Nerd Nerds Nichtsnutz Ninja
    Nut Oger Ohm Omen Orca Pad Panda Paranoia Pflegeheim Pik Pizzeria Plot Podcast Pommes Pomp Popcorn Privatleben
    Prof Promi Promis Proviant Prügel pst Puls Putz Quarantäne Rahm Ranch Rap Razzia Reck Reet Reha Rendezvous
    Ried Risiken Rist Ritz Rodeo Rollo Rouge Ruck Rugby Sago Salami Salsa Samurai Sanatorium Sandburg Satan Scan
    Scans Schaukel Schi Schlachtfeld Schmarrn Schraubenzieher Schwager Seemann seh Serum Sexleben Shake Shampoo
    Sheriff Sheriffs Shop Shops Shorts Sirup Slum Slums Soja Soli Soul Sperma Spielfeld Spielverderber Spieß
    Spießer Spionage Spot Spuk Sternschnuppe Streuner Sud Sushi Tab Taft Tand Tattoo Tattoos Teak Teamwork Tequila
    Tic Ticket Tickets Tierheim Timer Timing Tipi Tofu Toga Tool Turbo Tussi Tutu Töle Ufo Ufos Ulk Unke
    Unterschlupf Vagina Valentinstag Vaterland Velo Vermächtnis Visa Vogelscheuche Wahn Wall Weinberg Weltall
    Werbespot Werg Whiskey Wichser wieviel Woge Wohlfahrt Wust würd Yen Zank Zaubertrank Zebu Zeitvertreib Zen
    Zensus Zufluchtsort ähm Äon Öre Überdosis
  `),
  notWords: anyOf(`
    aachen abc afrika airbus alba alban albert allg amazon angeles apollon aro arte ase athen athens aufm bambi
    barb basel bayern beate belgrad benin bern bertrand boeing bozen brest bruenn budapest bukarest bzgl caesars?
    chile chiles christi christie chur cinema circus cum danielle dat davos delaware delft dell delphi desmond
    deutschland deutz diepholz dit div dou douglas dpa dpi dto ech eifel einstein elsass emden england enk etc
    eugen eugene europas? eutin everest evt evtl ext faeroeer fiat flores france frances frankfurt frankreich
    freud fulda gabun gallo genf gertrude? ghana gifhorn gotha graz grenoble gretchen hamburg hanau heuss hilde
    hilden hoi holland holmes hussein husum ick incl indien inkl insb irak iran irene isch iserlohn jacobus
    jakobus japan jas jeanette jena jochen jur kairo kant karpaten katar kate kaukasus kiew knut koblenz koeln
    konstanz korinth krems kufstein lausitz lemgo leonid litauen londons luzern lyon maggie maine mains mainz
    mannheim marcello margaret mari marien marlowe marshall mekka meran meta michele min minsk monet monte
    muellers myanmar nato net neuss nicki nicolaus nid nordhorn norma norman north norwegen nova octavia odenwald
    olf oliver opel oslo osman paris pavia peu pfalz phil philippe pilsen pippi platons? plauen poe poitiers pos
    potter prag que quo raimund rainer raymond reed reims rhode richmond riga rochelle rom roms rosi ruprecht
    russland saale samsung savoyen schalke schottland sek seoul sigmund silke soest south spe steyr sue superman
    suriname susan tak taz ted tegel telekom tete thor thorn tibet timor tirol tonga toyota tuck turin usf usw vag
    vif volker warschau wesel westfalen wien wilhelms wob wolfgang wolgast worms york yorker yukon yvonne zeitz
    zzgl
  `),
  slurs: anyOf(`
    neger(s|n|in|innen)? nigger(s|n)? kanake(n)? kanacke(n)? schlitzaugen? schwuchteln? itzigs? polacken?
    spasti(s)? spasten? mongos? zigeuner(s|n|in|innen)? kameltreiber(s|n)? bimbos? judens(au|aeue)
  `),
  rude: anyOf(`
    .*fick(e|en|st|t|te|ten|er|ern|s)? .*fotzen? .*scheiss.* .*schiss(en|ene|ener|enes|enen|enem)
    .*arschl(och|ochs|oecher|oechern) (ver)?arsch(e|es|s|en|t|te|st|ung)? aerschen?
    .*wichs(e|en|er|ern|ers|t|te|st)? huren? hurt hurens(ohn|oehne) nutten? schlampen? titten? moesen? muschis?
    pimmel[ns]? (ge)?voegel(st|t|te) (ge)?bums(e|en|t|te|st) (ge|ver|be|an)?kack(e|en|t|te|st|er)
    (ge|ver|be|an)?piss(e|en|t|te|st|er)? kotz(e|en|t) furz(e|en|t|es)? fuerze bastard(e|en|s)? missgeburt(en)?
    miststueck(e|s)? drecks(au|kerl|kerle|ack) tunten? transen? homos? krueppel[ns]? mohr(en|in)? weib(er|ern)
    tussis? luder[ns]? anal(e|em|en|er|es)? anus pornos? vergewaltig.* (ab)?(ge)?fuck.* nazis? sperma
    mistkerl(e|s)? fettsack
  `),
  uncommon: anyOf(`
    aachener aeh auguste baba back bamberger base basler bien bill bills bla bob bochumer bonner boy break bremer
    bull buren butch cap cape chi chicken chino clean contest corps count cross dixie dome don down dresdner easy
    erfurter essener exchange facto fight finanz flint franc frank future game gell genfer girl glass gran grand
    grande grass grazer guardian hae hero high hunt indie juniors kasseler kat khan kickers kid kieler king
    koelner krakauer lady lake laude least leipziger letters light lise lord lore lost luebecker luzerner magna
    mailaender main mainzer majors mall massa mater media moskauer most motion muenchener muenchner multi natal
    nature noe oberhof opera out over pike point pope potsdamer print progress queen queens quest quick rain
    release roma roses rostocker sassen simmern sir sire small speyerer stage store studies style summa summers
    support talk tell terme terra teufe thueringer time tiroler toto tours track trail train trans trierer turn
    twist twitter type van vita viva wales walking walser warner wedding weimarer west wormser zuercher
  `),
  common: list(`
    rosa august luke aal abt alm amt deo dia duo eck fax fix gag gel huf irr kap kur lau lid mus ode opi ost pol
    pur rar rau reh roh sog uhu via wog wok zar zig arg bog buk ahn aue
  `),
};
