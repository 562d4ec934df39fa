# The glossary in Czech, with the same entries as glossary.yaml. The cards are in English, so each
# `title` ends with the English term in brackets, and so does the first use of a term in a `meaning`.
# A question is taken to be Czech if it is the Czech part of a title, or one of the forms in `also`.

# Building a deck
deck:
  title: Balíček (deck)
  also: [balík, herní balíček, kopie]
  meaning: >-
    60 karet, se kterými hraješ, zamíchaných a lícem dolů. Musí v něm být aspoň jeden základní
    pokémon (Basic Pokémon) a smí v něm být nejvýš 4 karty téhož jména, i kdyby byly z různých edic.
    Pro základní energie (Basic Energy) toto omezení neplatí. Poměr pokémonů, trenérů (Trainer) a
    energií je libovolný; pravidla radí 12 až 15 energií a 20 až 25 trenérů.
battle-deck:
  title: Hotový balíček (Battle Deck)
  also: [předpřipravený balíček, připravený balíček]
  meaning: >-
    Balíček 60 karet, který se prodává připravený ke hře. Dobře se s ním učí a můžeš ho vylepšovat
    vlastními kartami. Ve starším mohou být karty, které už nepatří do formátu Standard.
pilot:
  title: Počítačový hráč (pilot)
  also: [počítač]
  meaning: >-
    Hráč zabudovaný v programu deckcheck; v pravidlech hry toto slovo není. V příkazu `simulate`
    hraje s balíčky. V příkazu `play` je tvým soupeřem a navrhuje ti tahy, přičemž ví jen to, co ty.
ace-spec:
  title: Karta ACE SPEC (ACE SPEC)
  also: [eso]
  meaning: >-
    Silný trenér (Trainer) nebo speciální energie (Special Energy) s nápisem ACE SPEC. V balíčku smí
    být jen jedna taková karta celkem, nikoli jedna od každé.
radiant:
  title: Zářivý pokémon (Radiant Pokémon)
  also: [zářivý, zářící]
  meaning: >-
    Základní pokémon (Basic Pokémon), jehož jméno začíná slovem Radiant. V balíčku smí být jen jeden
    celkem. Má rámeček s pravidlem (Rule Box), ale soupeř za něj bere jen 1 výherní kartu (Prize
    card).
prism-star:
  title: Hvězdná karta (Prism Star)
  meaning: >-
    Karta se znakem ◇ ve jméně. Od každého takového jména smí být v balíčku jedna. Kdykoli by měla
    jít do odkládacího balíčku (discard pile), jde místo toho do ztracené zóny (Lost Zone).
standard:
  title: Standardní formát (Standard)
  also: [standardní]
  meaning: >-
    Formát většiny turnajů. Povoluje karty s nejnovějšími regulačními značkami (regulation mark) a
    také starší vydání týchž karet. Zda do něj karta patří, řekne příkaz `deckcheck card JMÉNO`.
expanded:
  title: Rozšířený formát (Expanded)
  also: [rozšířený]
  meaning: >-
    Formát, který povoluje karty od edice Black & White (2011) dál, kromě několika zakázaných.
    Rotace (rotation) se ho netýká.
rotation:
  title: Rotace (rotation)
  meaning: >-
    Zhruba jednou za rok opustí formát Standard karty s nejstarší regulační značkou (regulation
    mark). Rozhoduje značka na kartě, ne edice, a staré vydání zůstává povolené, dokud má táž karta
    nějaké povolené. S kartami, které odešly, můžeš dál hrát ve formátu Expanded i doma.
regulation-mark:
  title: Regulační značka (regulation mark)
  also: [značka]
  meaning: >-
    Malé písmeno v dolním rohu karty, například H. Formát Standard povoluje jen několik nejnovějších
    písmen. Základní energie (Basic Energy) žádné nepotřebuje.

# The cards
pokemon:
  title: Pokémoni (Pokémon)
  also: [karta pokémona]
  meaning: >-
    Karty, které bojují. Každá ukazuje stupeň vývoje (Stage), body výdrže (HP), typ (type) a útoky
    (attacks), dole pak slabost (Weakness), odolnost (Resistance) a cenu za ústup (Retreat Cost).
    Máš jednoho aktivního pokémona (Active Pokémon) a nejvýš 5 na lavičce (Bench).
basic:
  title: Základní pokémon (Basic Pokémon)
  also: [základní]
  meaning: >-
    Pokémon, kterého vykládáš rovnou z ruky. Bez něj hru nezačneš. Ve svém tahu jich můžeš dát na
    lavičku (Bench) tolik, kolik se jich tam vejde.
evolution:
  title: Vývoj (Evolution)
  also: [vývin, evoluce, stupeň, stadium vývoje]
  meaning: >-
    Kartu prvního nebo druhého stupně (Stage 1, Stage 2) polož na pokémona, kterého uvádí za slovy
    „Evolves from“. Ve svém prvním tahu nesmí vyvíjet nikdo a pokémon se nemůže vyvinout v tahu, ve
    kterém přišel do hry nebo se už vyvinul. Poškození (damage) a připojené karty mu zůstávají.
    Ztrácí speciální stavy (Special Conditions), účinky útoků a své dřívější útoky a schopnosti
    (Abilities).
hp:
  title: Body výdrže (HP)
  also: [životy, výdrž]
  meaning: >-
    Udávají, kolik poškození (damage) pokémon vydrží. Jakmile ho má tolik jako bodů výdrže, nebo
    víc, je vyřazen (Knocked Out).
type:
  title: Typ (type)
  meaning: >-
    Symbol vedle bodů výdrže (HP), například ohnivý (Fire) nebo vodní (Water). Poškození z útoku má
    typ útočníka, ať útok zaplatila jakákoli energie (Energy). Podle něj se řídí slabost (Weakness)
    a odolnost (Resistance).
weakness:
  title: Slabost (Weakness)
  also: [slabina]
  meaning: >-
    Aktivní pokémon (Active Pokémon) dostává větší poškození od útočníků toho typu, který má uvedený
    jako slabost: na dnešních kartách dvojnásobné. Slabost se počítá dřív než odolnost (Resistance).
    Neplatí na lavičce (Bench) ani pro žetony poškození (damage counters), které pokládá účinek
    karty.
resistance:
  title: Odolnost (Resistance)
  meaning: >-
    Aktivní pokémon (Active Pokémon) dostává menší poškození od útočníků toho typu, který má uvedený
    jako odolnost: na dnešních kartách o 30. Počítá se až po slabosti (Weakness). Neplatí na lavičce
    (Bench) ani pro žetony poškození (damage counters), které pokládá účinek karty.
ability:
  title: Schopnost (Ability)
  also: [dovednost, schopnosti]
  meaning: >-
    Něco, co pokémon umí kromě útočení. Některé schopnosti působí stále, jiné říkají, kdy je smíš
    použít. Použitím tah nekončí a schopnost funguje i z lavičky (Bench), pokud karta neříká jinak.
rule-box:
  title: Rámeček s pravidlem (Rule Box)
  also: [rámeček]
  meaning: >-
    Rámeček, který kartě přidává zvláštní pravidlo. Mají ho pokémoni ex, EX, GX, V, BREAK, Radiant a
    karty Prism Star. Některé karty působí jen na pokémony bez něj a formát Gym Leader Challenge
    žádné takové pokémony nepovoluje.
ex:
  title: Pokémoni ex (Pokémon ex)
  meaning: >-
    Silnější pokémon, za jehož vyřazení (Knock Out) bere soupeř 2 výherní karty (Prize cards).
    Přípona ex patří ke jménu, takže Mewtwo, Mewtwo ex a starší Mewtwo-EX jsou tři jména a od každého
    smíš mít v balíčku 4 karty.
mega:
  title: Megavývoj (Mega Evolution)
  also: [megaevoluce]
  meaning: >-
    Za pokémona Mega ex bere soupeř 3 výherní karty (Prize cards). Může být základní (Basic) nebo
    prvního či druhého stupně (Stage 1, Stage 2) a hraje se jako každý jiný. Za starší druh, jako je
    M Venusaur-EX, se berou 2 a vývojem v něj tvůj tah končí.
v:
  title: Pokémoni V (Pokémon V)
  meaning: >-
    Pokémon V je základní (Basic) a soupeř za něj bere 2 výherní karty (Prize cards). Může se
    vyvinout ve VSTAR, za kterého se berou také 2, nebo ve VMAX, za kterého se berou 3. Každý z nich
    je samostatné jméno. Sílu VSTAR (VSTAR Power) smíš použít jen jednou za hru.
gx:
  title: Pokémoni GX (Pokémon-GX)
  also: [útok GX]
  meaning: >-
    Za pokémona GX bere soupeř 2 výherní karty (Prize cards), za TAG TEAM 3. Útok GX (GX attack) smíš
    použít jen jednou za hru, i kdyby ho mělo víc tvých pokémonů.
tera:
  title: Pokémoni Tera (Tera Pokémon)
  meaning: >-
    Pokémon ex s označením Tera nedostává poškození (damage) z útoků, dokud je na lavičce (Bench).
    Účinky karet na něj přesto mohou pokládat žetony poškození (damage counters).
energy:
  title: Energie (Energy)
  also: [základní energie, nabití, nabíjení]
  meaning: >-
    Karty, kterými se platí útoky (attacks) a ústup (retreat). Jednou za tah můžeš jednu připojit z
    ruky ke kterémukoli svému pokémonovi, ať je jakéhokoli typu. Útokem se nespotřebuje, pokud to
    útok neříká. Základních energií (Basic Energy) smí být v balíčku libovolně mnoho.
special-energy:
  title: Speciální energie (Special Energy)
  meaning: >-
    Karta energie s vlastním textem; některé dávají dvě energie nebo několik typů. Počítá se jako
    tvoje jediná energie v tahu. V balíčku smějí být nejvýš 4 téhož jména a karta, která hledá
    základní energii (Basic Energy), ji najít nemůže.
colorless:
  title: Bezbarvá (Colorless)
  also: [neutrální, hvězda]
  meaning: >-
    Bílá hvězda. V ceně útoku ji zaplatí energie (Energy) jakéhokoli typu. Obráceně to neplatí:
    bezbarvá energie nezaplatí ohnivý (Fire) ani žádný jiný symbol.
trainer:
  title: Trenér (Trainer)
  also: [trenérská karta, trenéři]
  meaning: >-
    Karty, které ti pomáhají: lížou, hledají, léčí a vyměňují pokémony. Jsou čtyř druhů: předměty
    (Item), podpory (Supporter), pomůcky (Pokémon Tool) a stadiony (Stadium). Každý druh má v tahu
    své omezení.
item:
  title: Předmět (Item)
  meaning: >-
    Trenér (Trainer), kterého zahraješ, provedeš a odhodíš. Než zaútočíš, můžeš jich ve svém tahu
    zahrát, kolik chceš.
supporter:
  title: Podpora (Supporter)
  also: [podporovatel]
  meaning: >-
    Silný trenér (Trainer), kterého zahraješ, provedeš a odhodíš. V jednom tahu smíš zahrát jen
    jednoho. Kdo začíná, nesmí ve svém prvním tahu zahrát žádného, pokud to karta nedovoluje.
tool:
  title: Pomůcka (Pokémon Tool)
  also: [pokémonská pomůcka]
  meaning: >-
    Trenér (Trainer), kterého připojíš ke svému pokémonovi a který u něj zůstává. V tahu jich můžeš
    zahrát, kolik chceš, ale jen na pokémony, kteří žádnou nemají: nová pomůcka nesmí nahradit starou.
stadium:
  title: Stadion (Stadium)
  meaning: >-
    Trenér (Trainer), který zůstává ve hře a působí na oba hráče. V tahu smíš zahrát jeden a ten
    dosavadní se tím odhodí. Nesmíš zahrát stadion téhož jména, jaké má ten ve hře.

# The table
active:
  title: Aktivní pokémon (Active Pokémon)
  also: [aktivní, aktivní pozice]
  meaning: >-
    Tvůj pokémon vpředu. Jen on může útočit, ustoupit (retreat) nebo mít speciální stav (Special
    Condition) a útoky zasahují jeho, pokud neříkají jinak. Když opustí hru, vybereš za něj náhradu
    z lavičky (Bench).
bench:
  title: Lavička (Bench)
  also: [lavičku, lavičce]
  meaning: >-
    Místo, kde za aktivním pokémonem (Active Pokémon) čeká nejvýš 5 dalších. Mohou se vyvíjet
    (evolve), dostávat energii (Energy) a používat schopnosti (Abilities), ale ne útočit. Lavička smí
    být prázdná, ale pak prohráváš, jakmile je tvůj aktivní pokémon vyřazen (Knocked Out).
hand:
  title: Ruka (hand)
  also: [karty v ruce]
  meaning: >-
    Karty, které držíš a které soupeř nevidí. Začínáš se sedmi a smíš jich mít libovolně mnoho.
prizes:
  title: Výherní karty (Prize cards)
  also: [výherní karta, odměna, odměny]
  meaning: >-
    Každý hráč si z balíčku odloží 6 karet lícem dolů. Když je soupeřův pokémon vyřazen (Knocked
    Out), vezmeš si jednu ze svých do ruky. Za pokémona ex, EX, GX, V nebo VSTAR bereš 2, za Mega ex,
    VMAX, V-UNION nebo TAG TEAM bereš 3. Kdo si vezme poslední, vyhrává.
discard-pile:
  title: Odkládací balíček (discard pile)
  also: [odhazovací balíček, odhodit]
  meaning: >-
    Sem jdou použití trenéři (Trainer), odhozené energie (Energy) a vyřazení (Knocked Out) pokémoni.
    Leží lícem nahoru a oba hráči si ho smějí prohlížet. Když ti dojde balíček, zpátky se nemíchá.
lost-zone:
  title: Ztracená zóna (Lost Zone)
  meaning: Hromádka karet lícem nahoru, které jsou mimo hru. Nic je nevrátí zpátky.
damage-counter:
  title: Žeton poškození (damage counter)
  also: [žeton, žetony, žetony poškození]
  meaning: >-
    Značka pro 10 bodů poškození; poslouží i kostky. Žetony na pokémonovi zůstávají, i když ustoupí
    (retreat) nebo se vyvine (evolve). Účinek, který žetony pokládá, není poškození (damage), takže
    ho slabost (Weakness) ani odolnost (Resistance) nemění.
coin:
  title: Mince (coin)
  also: [panna, pana, orel, hlava, hod mincí]
  meaning: >-
    Mnoho karet ti dá hodit mincí. Na pokémonské minci je panna (heads) strana s obrázkem a orel
    (tails) ta druhá. Hodem také hra začíná: kdo ho vyhraje, určí, kdo začne, ještě než kdokoli uvidí
    své karty.

# Playing
setup:
  title: Příprava (set-up)
  also: [začátek hry]
  meaning: >-
    Vítěz hodu mincí určí, kdo začne. Zamíchej balíček a lízni si 7 karet. Jednoho základního
    pokémona (Basic Pokémon) polož lícem dolů jako aktivního (Active Pokémon), a chceš-li, až 5
    dalších na lavičku (Bench). Odlož 6 výherních karet (Prize cards), vezmi si případné karty navíc
    za soupeřova nová rozdání (mulligan) a pokémony otoč lícem nahoru.
mulligan:
  title: Nové rozdání (mulligan)
  also: [přemíchání]
  meaning: >-
    Není-li mezi tvými prvními 7 kartami žádný základní pokémon (Basic Pokémon), ukaž je, zamíchej je
    zpátky a lízni si 7 nových. Opakuj to, dokud ho nemáš. Ruku se základním pokémonem si nechat musíš. Po
    odložení výherních karet (Prize cards) si soupeř smí líznout jednu kartu za každé nové rozdání,
    které máš navíc proti němu.
turn:
  title: Tah (turn)
  also: [kolo]
  meaning: >-
    Nejdřív si lízni kartu. Pak můžeš v libovolném pořadí vykládat základní pokémony (Basic Pokémon),
    vyvíjet (evolve), používat schopnosti (Abilities) a hrát předměty (Item) a pomůcky (Tool). Nejvýš
    jednou za tah smíš připojit energii (Energy), zahrát podporu (Supporter), zahrát stadion (Stadium) a
    ustoupit (retreat). Nakonec můžeš zaútočit (attack), čímž tah končí.
first-turn:
  title: První tah (first turn)
  also: [první kolo]
  meaning: >-
    Oba hráči si ve svém prvním tahu líznou kartu a žádný v něm nesmí vyvíjet (evolve). Kdo začíná,
    nesmí navíc útočit (attack) ani hrát podporu (Supporter). Text karty může cokoli z toho dovolit.
draw:
  title: Lízání (draw)
  also: [líznout]
  meaning: >-
    Vezmi si do ruky vrchní kartu balíčku (deck). Na začátku svého tahu si jednu líznout musíš, a
    když nemůžeš, prohráváš. Říká-li karta, že si máš líznout víc, než v balíčku zbývá, vezmi si
    prostě zbytek.
attack:
  title: Útok (attack)
  also: [útoky]
  meaning: >-
    Tvůj aktivní pokémon (Active Pokémon) smí použít jeden útok, pokud má energie (Energy), které jsou
    u něj nakreslené. Energie mu zůstávají, pokud útok neříká jinak. Útočit nikdy nemusíš a útokem
    tvůj tah končí.
damage:
  title: Poškození (damage)
  also: [zranění]
  meaning: >-
    Vyjdi z čísla u útoku a započítej účinky, které působí na útočníka. Pak započítej slabost
    (Weakness), potom odolnost (Resistance) a nakonec účinky na zasaženém pokémonovi. Za každých 10
    bodů, které zbudou, na něj polož žeton poškození (damage counter).
retreat:
  title: Ústup (retreat)
  also: [stažení, cena za ústup]
  meaning: >-
    Jednou za tah smíš vyměnit aktivního pokémona (Active Pokémon) za jiného z lavičky (Bench), když z
    něj odhodíš tolik energií (Energy), kolik ukazuje jeho cena za ústup (Retreat Cost). Nemá-li
    žádnou, ustupuje zdarma, a karta, která dává dvě energie, platí za dvě. Poškození mu zůstává,
    speciální stavy (Special Conditions) zmizí a nový aktivní pokémon smí ještě útočit. Spící (Asleep)
    ani paralyzovaný (Paralyzed) pokémon ustoupit nemůže.
switch:
  title: Výměna (switch)
  meaning: >-
    Účinek karty vymění aktivního pokémona (Active Pokémon) za jiného z lavičky (Bench). Není to ústup
    (retreat): nestojí žádnou energii, funguje i ve spánku (Asleep) a při paralýze (Paralyzed) a
    ustoupit smíš v tom tahu i potom.
heal:
  title: Léčení (heal)
  also: [uzdravení]
  meaning: >-
    Odeber z pokémona jeden žeton poškození (damage counter) za každých 10 vyléčených bodů. Speciální
    stavy (Special Conditions) mu zůstávají, pokud karta neříká jinak.
knock-out:
  title: Vyřazení (Knock Out)
  also: [poražen, vyřazen]
  meaning: >-
    Pokémon, jehož poškození dosáhne jeho bodů výdrže (HP), jde do odkládacího balíčku (discard pile)
    se všemi kartami, které jsou u něj i pod ním. Druhý hráč si za něj bere výherní karty (Prize
    cards). Byl-li aktivní (Active), jeho majitel pak vybere nového z lavičky (Bench).
winning:
  title: Výhra (winning)
  also: [vítězství, konec hry, prohra, remíza]
  meaning: >-
    Vyhráváš, když si vezmeš poslední výherní kartu (Prize card), když soupeř nemá ve hře žádného
    pokémona, nebo když si na začátku svého tahu nemůže líznout. Vyhrají-li oba hráči naráz, vítězí
    ten, kdo vyhrál dvěma způsoby. Jinak se hraje nová hra se 6 výherními kartami, dokud jich jeden z
    hráčů nezíská víc než druhý.
deck-out:
  title: Prázdný balíček (deck-out)
  meaning: >-
    Prohráváš, je-li tvůj balíček (deck) prázdný, když si máš na začátku tahu líznout. Kdykoli jindy
    prázdný balíček prohru neznamená.

# Special Conditions
special-condition:
  title: Speciální stav (Special Condition)
  also: [speciální stavy, stav]
  meaning: >-
    Spánek (Asleep), popálení (Burned), zmatení (Confused), paralýza (Paralyzed) a otrava (Poisoned).
    Může je mít jen aktivní pokémon (Active Pokémon) a všechny končí, když se vyvine nebo se jakkoli
    dostane na lavičku (Bench). Ze spánku, zmatení a paralýzy platí jen ten nejnovější, kdežto
    popálení a otrava se mohou přidat ke kterémukoli jinému.
checkup:
  title: Kontrola (Pokémon Checkup)
  also: [mezi koly]
  meaning: >-
    Krok po každém tahu, který se týká pokémonů obou hráčů. Vyhodnoť otravu (Poisoned), popálení
    (Burned), spánek (Asleep) a paralýzu (Paralyzed), v tomto pořadí; zmatení (Confused) tu nedělá
    nic. Pak je vyřazen (Knocked Out) každý pokémon, kterému nezbyly body výdrže (HP).
poisoned:
  title: Otrava (Poisoned)
  also: [otrávený]
  meaning: >-
    Polož na pokémona značku otravy. Při každé kontrole (Checkup), po tvém i soupeřově tahu, dostane 1
    žeton poškození (damage counter). Trvá to, dokud se nevyvine, nejde na lavičku (Bench) nebo ho
    nevyléčí nějaká karta.
burned:
  title: Popálení (Burned)
  also: [popálený]
  meaning: >-
    Polož na pokémona značku popálení. Při každé kontrole (Checkup) dostane 2 žetony poškození (damage
    counters) a jeho majitel pak hodí mincí: panna (heads) popálení ukončí. Ukončí ho také vývoj nebo
    odchod na lavičku (Bench).
asleep:
  title: Spánek (Asleep)
  also: [spící]
  meaning: >-
    Otoč kartu proti směru hodinových ručiček. Pokémon nemůže útočit ani ustoupit (retreat). Při každé
    kontrole (Checkup) hodí jeho majitel mincí, a padne-li panna (heads), pokémon se probudí. Probudí
    ho také vývoj nebo odchod na lavičku (Bench).
paralyzed:
  title: Paralýza (Paralyzed)
  also: [omráčení, paralyzovaný]
  meaning: >-
    Otoč kartu po směru hodinových ručiček. Pokémon nemůže útočit ani ustoupit (retreat). Vzpamatuje se
    při kontrole (Checkup) po příštím tahu svého majitele, nebo když se vyvine či odejde na lavičku
    (Bench).
confused:
  title: Zmatení (Confused)
  also: [zmatený]
  meaning: >-
    Otoč kartu vzhůru nohama. Když pokémon útočí, hoď mincí: padne-li orel (tails), útok se nezdaří,
    pokémon dostane 3 žetony poškození (damage counters) a tvůj tah končí. Ustoupit (retreat) smí bez
    házení. Zmatený zůstává, dokud se nevyvine, nejde na lavičku (Bench) nebo ho nevyléčí nějaká karta.
