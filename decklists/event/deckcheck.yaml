# A small invented event. In this folder, `deckcheck players` needs no arguments.
paths: [form.csv]
roster: roster.csv
deadline: 2027-01-15 20:00
date: 2027-01-16
