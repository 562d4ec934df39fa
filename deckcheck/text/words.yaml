# These are the words of column titles, labels, JSON keys and the headers of a list.
# To add a language, add a block. `Meaning` in words.py says what each key stands for.
#
# Case and accents do not matter. Phrases are separated by commas. A title is read word by word, so
# `Card Number`, `cardNumber` and `Kartennummer` need no entries of their own. `numbers` and `months`
# must be in order, starting from 1. A slash separates the spellings of the same number or month.

en:
  pokemon: pokémon, pokémons, pokmon, pokamon, pkmn
  trainer: trainer, trainers, supporter, supporters, item, items, tool, tools, stadium, stadiums,
    pokémon tool, pokémon tools
  energy: energy, energies, basic energy, special energy
  total: total, totals, sum, subtotal, grand total
  card: card, cards, product
  name: name, simple name
  count: count, qty, quantity, amount, copies, how many, pcs, stock, n, x
  owned: owned, own, have, got, collected, in collection
  set: set, expansion, edition, ptcgo, console
  number: number, no, nr, num, collector
  id: id, code, userid, uid
  finish: normal, regular, reverse, rev, rh, holo, holofoil, foil
  price: price, value, cost, paid, market, worth, low, mid, fee
  status: status, state, variant, variance, printing, version, type, category, note, notes, comment
  language: language, lang, locale, region
  game: game, product line
  folder: folder, portfolio, binder, collection
  wish: wish, wishes, wishlist, watchlist, wantlist, want, wants, wanted, need, needed, to buy, to get,
    to order, shopping list, looking for, lf, iso, wtb
  lacking: missing, not owned, unowned, not collected, don't have, do not have, sold, traded, lost,
    traded away, given away, ordered, on order
  part: corner, corners, edge, edges, piece, chunk, bit, part, layer, ink, colour, color, shine, gloss,
    text, stamp, symbol, sleeve, toploader, pattern, holo, foil, its, some
  oversized: jumbo, oversize, oversized, xxl
  ticked: "yes, y, true, x"
  unticked: "no, n, false, none, n a, nothing"
  player: player, players, participant, competitor, attendee, child, kid, entrant, who, playing, pop
  first: first, given, forename
  last: last, family, surname
  born: born, birth, birthday, dob, d o b
  email: email, mail, email address
  time: timestamp, time, date, year, submitted, submission, sent, completion, created, received,
    recorded, when
  morning: am, a m
  afternoon: pm, p m
  withdrawn: cancelled, canceled, withdrawn, dropped, refunded, not attending, waitlist, waitlisted,
    waiting list
  start: start, started
  edited: modified, edited, updated, changed, modification
  division: division, age division, age group, age category
  deck: deck, decks, decklist, decklists, list, lists
  archetype: archetype
  contact: address, phone, telephone, tel, mobile, cell, whatsapp, postcode, zip code
  street: street, st, road, rd, lane, ln, avenue, ave, drive, close, court, crescent, boulevard, blvd,
    terrace, square, gardens, grove, highway, way, flat, apartment, apt, suite, po box
  detail: age, phone, telephone, tel, mobile, country, team, club, event, tournament, format, table,
    parent, parents, guardian, buyer, purchaser, contact, discord, nickname, nick, user, username, account
  other: trade, sort, sorting, order, ticket, booking, row, page, slot, grade, hp, retreat, stage, rarity, series, dex,
    pokédex, generation, evolves, condition, store, shop, league, screen, payment, zip, postcode, postal,
    placing, rank, points, school, opponent, psa, cgc, bgs, duplicates, doubles, spares
  filler: a, an, the, of, your, my, our, s, is, are, you, what, please, enter, paste, here, full, real,
    legal, in, play, as
  and: and, or, plus, also, maybe
  unit: x, pcs, copy, copies, of, times
  more: more, extra, another, additional, second, third, fourth, fifth, twice, add, added, forgot, pair,
    playset, single, adding, include, included, plus, tech, missing, swap, swapped, left out, left off
  match: vs, versus, against, match, matches, matchup, matchups, beat, beats, lost to, lose to, loses to,
    won, win, wins, loss, losses, faced, finals, games, rounds, opponent, meta
  giver: from, by
  rank: top, round, day, week, table, place, rank, season, game, version, level, age, aged, no, nr,
    placed, finished
  numbers: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty
  months: january/jan, february/feb, march/mar, april/apr, may, june/jun, july/jul, august/aug,
    september/sep/sept, october/oct, november/nov, december/dec

de:
  energy: energie, energien
  total: summe, insgesamt, gesamt
  card: karte, karten
  name: name, namen, bezeichnung
  count: anzahl, menge, stück, stückzahl, stk, bestand
  owned: besitz, vorhanden, gesammelt, habe
  set: erweiterung, edition
  number: nummer
  price: preis, wert
  status: variante, bemerkung, notiz
  language: sprache
  wish: wunsch, wunschliste, wünsche, gesucht, suche, suchliste, kaufen, einkaufsliste
  lacking: fehlt, fehlend, fehlende, verkauft, getauscht, nicht vorhanden, bestellt
  part: ecke, kante, hülle
  oversized: übergroß, übergröße
  ticked: ja, wahr
  unticked: nein, falsch, keine
  player: spieler, spielerin, spielers, teilnehmer, kind, kindes
  first: vorname
  last: nachname, familienname
  born: geburts, geburt, geboren, geb, geburtstag, jahrgang
  email: mail adresse
  time: zeitstempel, zeit, datum, jahr, fertigstellungszeit
  morning: vorm
  afternoon: nachm
  withdrawn: abgemeldet, storniert, warteliste
  start: startzeit
  edited: änderung, geändert, bearbeitet, änderungszeit
  division: altersklasse, altersgruppe
  deck: liste, deckliste
  contact: adresse, anschrift, telefon, handy
  street: straße, strasse, weg, platz, gasse, allee
  detail: alter, telefon, land, verein, turnier, eltern
  other: seltenheit, zustand, seite, serie
  filler: dein, deine, ihr, ihre, der, die, des, im, vollständiger, zu, noch, meine, zum
  and: und, oder
  unit: stück, stk, mal
  more: weitere, weiteren, vergessen, hinzugefügt, zusätzlich, dazu
  match: gegen
  giver: von
  rank: runde, tag, platz, tisch
  numbers: eins/ein/eine/einen, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf
  months: januar/jänner, februar, märz/mär/mrz, april, mai, juni, juli, august, september, oktober/okt,
    november, dezember/dez

fr:
  trainer: dresseur, dresseurs
  energy: énergie, énergies
  card: carte, cartes
  name: nom
  count: quantité, qté, nombre, nb, exemplaires
  owned: possédé, possédée, possédées, possédés, obtenu
  set: extension, édition
  number: numéro, n°
  id: identifiant
  price: prix, valeur
  status: statut, remarque
  language: langue
  wish: souhait, souhaits, souhaité, souhaitée, envies, recherché, recherchée, recherchées, acheter
  lacking: manquant, manquante, manquantes, manque, vendu, vendue, échangé, échangée, non possédé,
    non possédée
  part: coin, bord
  oversized: géante
  ticked: oui, vrai
  unticked: non, faux, aucun
  player: joueur, joueuse, enfant
  first: prénom
  last: famille, nom de famille
  born: naissance, né, née
  email: courriel, adresse e mail
  time: horodateur, heure, année
  withdrawn: annulé, annulée, liste d'attente
  start: début
  edited: modifié
  division: catégorie d'âge
  deck: liste
  contact: adresse, téléphone, portable
  street: rue, chemin, impasse, quai, allée
  detail: âge, téléphone, pays, équipe, tournoi
  other: rareté, état
  filler: votre, ton, de, du, le, la, d, à, complet, ma, mes, je, veux
  and: et, ou
  unit: exemplaires
  rank: ronde, jour
  more: ajouté, ajoute, oublié, manque, aussi
  match: contre
  numbers: un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze
  months: janvier/janv, février/févr/fév, mars, avril/avr, mai, juin, juillet/juil, août, septembre,
    octobre, novembre, décembre/déc

es:
  trainer: entrenador, entrenadores
  energy: energía, energías
  total: totales, suma
  card: carta, cartas
  name: nombre
  count: cantidad, cant, copias, unidades
  owned: tengo, conseguida
  set: expansión, edición, colección
  number: número, núm
  id: código
  price: precio, valor
  status: estado, notas
  language: idioma
  wish: deseos, deseada, deseadas, deseado, busco, quiero, comprar
  lacking: falta, faltan, faltante, faltantes, me falta, me faltan, no tengo, vendida, vendido, cambiada
  part: esquina, borde, funda
  oversized: gigante
  ticked: sí, verdadero
  unticked: falso, ninguno
  player: jugador, jugadora, participante
  last: apellido, apellidos
  born: nacimiento, nacido, nacida
  email: correo, correo electrónico
  time: marca temporal, fecha, hora, año
  withdrawn: cancelado, cancelada, lista de espera
  start: inicio
  edited: modificación, modificado
  division: categoría
  deck: mazo, baraja, lista
  contact: dirección, teléfono, móvil, celular
  street: calle, avenida, plaza, paseo, carrera
  detail: edad, teléfono, país, equipo, torneo, tutor
  other: rareza
  filler: tu, su, del, el, completo, primer, segundo, por, para, mi
  and: y, o
  unit: copias
  more: más, también, olvidé, faltó, añadí, agregué
  match: contra
  rank: ronda, día
  numbers: uno/una/un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
  months: enero/ene, febrero, marzo, abril/abr, mayo, junio, julio, agosto/ago, septiembre, octubre,
    noviembre, diciembre/dic

it:
  trainer: allenatore, allenatori
  total: totale, totali
  name: nome
  count: quantità, qtà, copie, pezzi
  owned: posseduta, possedute, posseduto
  set: espansione, edizione
  id: codice
  price: prezzo, valore
  status: stato
  language: lingua
  wish: desideri, desiderata, desiderate, cerco, comprare, acquistare, mancolista
  lacking: mancante, mancanti, manca, venduta, venduto, scambiata
  ticked: vero
  player: giocatore, giocatrice, partecipante
  last: cognome
  born: nascita, nato, nata
  time: informazioni cronologiche, data, ora, anno
  withdrawn: annullato, ritirato
  start: inizio
  edited: modifica
  deck: mazzo
  contact: indirizzo, telefono, cellulare
  street: via, viale, piazza, corso, vicolo
  detail: età, paese, squadra, genitore
  other: rarità, condizione
  filler: tuo, il, di, dei, della, da
  and: e
  unit: copie
  rank: turno, giorno
  more: aggiunto, aggiungo, dimenticato
  match: contro
  numbers: uno/una, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici
  months: gennaio/gen, febbraio, marzo, aprile, maggio/mag, giugno/giu, luglio/lug, agosto, settembre,
    ottobre/ott, novembre, dicembre

pt:
  trainer: treinador, treinadores
  count: quantidade, qtd, qtde, cópias
  owned: tenho, possuo
  set: coleção, edição, expansão
  price: preço
  status: situação
  language: língua
  wish: desejos, desejada, desejadas, quero, procuro
  lacking: faltando, faltam, em falta, não tenho, trocada
  ticked: sim, verdadeiro
  unticked: não
  player: jogador, jogadora
  last: sobrenome, apelido
  born: nascimento, nascido
  time: carimbo, ano
  morning: da manhã
  afternoon: da tarde, da noite
  division: divisão
  edited: modificação
  deck: baralho
  contact: endereço, morada, telefone, telemóvel
  street: rua, travessa, praça
  detail: idade, telefone, equipa, torneio, responsável
  other: raridade
  filler: seu, teu, do
  more: mais, esqueci, adicionei, faltou
  rank: rodada, dia
  numbers: um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze
  months: janeiro, fevereiro/fev, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
    dezembro

nl:
  total: totaal
  card: kaart, kaarten
  name: naam
  count: aantal, hoeveelheid, stuks
  owned: bezit, heb
  set: uitbreiding, editie
  price: prijs, waarde
  status: opmerking
  language: taal
  wish: verlanglijst, verlanglijstje, wensenlijst, wenslijst, gezocht, gewenst, kopen
  lacking: ontbreekt, ontbrekend, ontbrekende, mist, verkocht, geruild, niet in bezit
  ticked: waar
  unticked: nee, onwaar, geen
  player: speler, spelers, deelnemer
  first: voornaam
  last: achternaam
  born: geboorte
  email: mailadres
  time: tijdstempel, tijd, jaar
  withdrawn: afgemeld, geannuleerd, wachtlijst
  start: begintijd
  edited: wijziging, gewijzigd
  division: leeftijdsgroep, leeftijdscategorie
  deck: lijst, decklijst
  contact: adres, telefoon, mobiel
  street: straat, laan, plein
  detail: leeftijd, telefoon, toernooi, ouder
  other: zeldzaamheid, staat
  filler: je, jouw, uw, van, te, nog, mijn, volledige
  and: en
  more: vergeten, toegevoegd
  match: tegen
  unit: stuks
  numbers: één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf
  months: januari, februari, maart/mrt, april, mei, juni, juli, augustus, september, oktober, november,
    december

pl:
  pokemon: pokemony
  trainer: trenerzy
  total: razem, łącznie
  card: karta, karty, kart
  name: nazwa, imię
  count: ilość, liczba, sztuk, sztuki, szt
  owned: posiadane, posiadam, mam
  set: zestaw, zestawu, dodatek, dodatku, edycja
  number: numer
  id: kod, identyfikator
  price: cena, wartość
  status: wariant, uwagi
  language: język
  wish: życzeń, szukam, poszukiwane, chcę, kupić, kupienia
  lacking: brak, brakuje, brakujące, nie mam, sprzedane, sprzedana, sprzedany, wymienione
  ticked: tak, prawda
  unticked: nie, fałsz
  player: gracz, gracza, uczestnik, zawodnik, dziecka
  last: nazwisko
  born: urodzenia, urodzony, urodzona
  time: sygnatura czasowa, godzina, rok
  withdrawn: anulowano, rezygnacja, rezerwa
  start: rozpoczęcia
  edited: modyfikacji
  division: kategoria, kategoria wiekowa, dywizja
  deck: talia, talii
  contact: adres, telefon
  street: ulica, ul, aleja, osiedle
  detail: wiek, kraj, drużyna, turniej, rodzic, rodzica
  other: rzadkość, stan
  filler: twoje, twoja, moja
  and: i, lub
  unit: szt, sztuki, sztuk
  rank: runda, dzień, miejsce
  numbers: jeden/jedna, dwa/dwie, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć, dziesięć
  months: stycznia/sty, lutego/lut, marca, kwietnia/kwi, maja/maj, czerwca/cze, lipca/lip, sierpnia/sie,
    września/wrz, października/paź, listopada/lis, grudnia/gru

cs:
  pokemon: pokémoni
  trainer: trenér, trenéři, trenérů, trenérské
  energy: energií, základní energie
  total: celkem, součet
  card: karet
  name: název, jméno
  count: počet, ks, kus, kusy, kusů, množství
  owned: mám, vlastním, vlastněno
  set: sada, sady, edice, rozšíření
  number: číslo, č
  price: hodnota
  status: varianta, poznámka, stav
  language: jazyk
  wish: přání, chci, koupit, koupi, dokoupit, sháním, hledám
  lacking: chybí, chybějící, nemám, prodáno, prodaná, prodané, vyměněno, objednáno
  part: roh, růžek, okraj, obal
  ticked: ano, pravda
  unticked: ne, nepravda, žádný
  player: hráč, hráče, hráčka, účastník, dítě, dítěte
  first: křestní
  last: příjmení
  born: narození, narozen, narozena, nar, ročník
  time: časová značka, čas
  morning: dop
  afternoon: odp
  withdrawn: zrušeno, odhlášen, odhlášena, náhradník
  start: zahájení
  edited: změny, úpravy, upraveno
  division: kategorie, věková kategorie, divize
  deck: balíček, balíčku, balíčky, balík, seznam
  contact: adresa, bydliště, telefon, mobil
  street: ulice, náměstí, třída, nábřeží
  detail: věk, země, tým, turnaj, turnaje, rodič, rodiče, přezdívka
  other: vzácnost, strana
  filler: vaše, tvoje, tvé, celé, ke, ještě, můj, co
  and: a, nebo
  unit: ks, kus, kusy, kusů, krát
  more: další, zapomněl, zapomněla, přidal, přidala, navíc
  match: proti
  giver: od
  rank: kolo, den, místo, stůl
  numbers: jeden/jedna/jedno/jednu, dva/dvě, tři, čtyři, pět, šest, sedm, osm, devět, deset
  months: ledna/leden, února/únor, března/březen, dubna/duben, května/květen, června/červen,
    července/červenec, srpna/srpen, září, října/říjen, listopadu/listopad, prosince/prosinec

zh:
  pokemon: 宝可梦, 寶可夢
  trainer: 训练家, 訓練家
  energy: 能量
  total: 总计, 總計
  name: 姓名
  born: 出生日期, 生日
  morning: 上午
  afternoon: 下午

ja:
  pokemon: ポケモン
  trainer: トレーナーズ
  energy: エネルギー
  name: 氏名, 名前
  born: 生年月日
  morning: 午前
  afternoon: 午後

ko:
  name: 이름
  born: 생년월일
  morning: 오전
  afternoon: 오후

sv:
  name: namn
  born: födelsedatum, född
  time: tidstämpel
