# One-word names of cards that mention no card in prose, unless a count or a print is beside them.
[
  # Ordinary words
  Beauty, Berry, Bicycle, Blacksmith, Blowtorch, Caretaker, Castaway, Challenge!, Channeler,
  Charity, Cook, Copycat, Dancer, Defender, Delinquent, Digger, Ditto, Doctor, Ether, Fennel,
  Fervor, Fieldworker, Firebreather, Fisherman, Gambler, Golem, Grabber, Harlequin, Hiker, Honey,
  Judge, Juggler, Lady, Lass, Leftovers, Looker, Magnifier, Maintenance, Mallow, Mars, Nugget,
  Oracle, Persian, Picnicker, Pokédex, Potion, Recall, Recycle, Repel, Revive, Rival, Ruffian,
  Saguaro, Schoolboy, Schoolgirl, Seeker, Seer, Sightseer, Sleep!, Spark, Surfer, Switch, Tarragon,
  Teammates, Toolbox, Twins, Waitress, Welder, Windstorm, Worker, Youngster,
  # People's names
  Agatha, Allister, Archie, Atticus, Avery, AZ, Barry, Bea, Bede, Bianca, Bill, Blaine, Blanche,
  Bonnie, Brandon, Briar, Brigette, Brock, Bruno, Caitlin, Candela, Candice, Carmine, Cassius,
  Cheryl, Choy, Cilan, Clavell, Clay, Clive, Crispin, Cynthia, Cyrano, Cyrus, Dan, Dana, Dawn,
  Drayton, Emma, Eri, Erika, Evelyn, Falkner, Flannery, Gardenia, Geeta, Giacomo, Giovanni, Gloria,
  Gordie, Grant, Grimsley, Gwynn, Hala, Hassel, Hau, Hilda, Hop, Hugh, Ilima, Iris, Jacinthe, Jacq,
  Janine, Jasmine, Jett, Karen, Katy, Kieran, Kindler, Klara, Koga, Lacey, Lana, Lance, Larry, Leon,
  Lillie, Lucian, Marnie, Mary, Maxie, Mela, Melony, Milo, Mina, Miriam, Misty, Morgan, Morty, N,
  Naveen, Nessa, Nita, Norman, Olivia, Olympia, Opal, Ortega, Penny, Peony, Perrin, Philippe,
  Phoebe, Piers, Poppy, Raihan, Rika, Riley, Roark, Rosa, Rose, Roxanne, Roxie, Sabrina, Salvatore,
  Scott, Serena, Shauna, Sidney, Siebold, Skyla, Sonia, Steven, Thorton, Trevor, Tulip, Urbain,
  Wallace, Wally, Whitney, Will, Winona, Zinnia,
]
