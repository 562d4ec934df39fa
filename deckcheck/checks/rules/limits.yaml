# Limits printed on cards. cards/data/corrections.yaml says which prints have which tag.
#
# per: deck   all the cards with the tag share the limit
# per: name   each name has a limit of its own
# counts      once a card with the tag is in the deck, every Basic with this word in its name counts
limits:
  - {tag: Radiant, most: 1, per: deck, code: radiant-limit, what: Radiant Pokémon}
  - {tag: ACE SPEC, most: 1, per: deck, code: ace-spec-limit, what: ACE SPEC cards}
  - {tag: Pokémon Star, most: 1, per: deck, code: card-limit, what: Pokémon Star}
  - {tag: Prism Star, most: 1, per: name, code: card-limit, what: Prism Star cards}
  - {tag: one per deck, most: 1, per: name, code: card-limit, what: cards limited to one}
  - {tag: Neo Unown, most: 4, per: deck, code: card-limit, what: Unown, counts: Unown}

# A deck may use only one name from each group.
exclusive:
  - [Professor Juniper, Professor Sycamore, Professor's Research]
  - [Lysandre, Boss's Orders]
