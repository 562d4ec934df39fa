# The game in order, for `deckcheck explain rules`, in each language of the glossary.
asked_as:
  en: [rules, the rules, how to play]
  cs: [pravidla, pravidlo, pravidla hry, jak hrát, jak se hraje]
opening:
  en: >-
    Two players, each with a deck, a coin, dice or counters for damage, and a marker each for Poison
    and Burn. You win by Knocking Out the other player's Pokémon.
  cs: >-
    Hrají dva hráči. Každý potřebuje balíček (deck), minci (coin), kostky nebo žetony na poškození
    (damage counters) a značky otravy (Poison) a popálení (Burn). Vyhrává ten, kdo vyřazuje (Knock
    Out) soupeřovy pokémony.
# The words are entries of the glossary.
chapters:
  - title: {en: What you need, cs: Co potřebuješ}
    words: [deck]
  - title: {en: Set-up, cs: Příprava hry}
    words: [setup, mulligan, prizes]
  - title: {en: A turn, cs: Průběh tahu}
    words: [turn, first-turn, evolution, retreat, attack, damage, knock-out]
  - title: {en: Special Conditions, cs: Speciální stavy (Special Conditions)}
    words: [special-condition, poisoned, burned, asleep, paralyzed, confused, checkup]
  - title: {en: Winning, cs: Konec hry}
    words: [winning]
closing:
  en: "`deckcheck play my-deck.txt` teaches the rest as you go."
  cs: Zbytek tě naučí příkaz `deckcheck play muj-balicek.txt` přímo při hře, v angličtině.
