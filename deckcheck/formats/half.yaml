version: 1
name: Half deck
size: 30
copies: 2
prizes: 3
