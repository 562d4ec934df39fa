# Prerelease, Sealed and Draft. Limits printed on a card still apply.
version: 1
name: Limited
size: 40
copies: null
prizes: 4
advice: [evolution-line, energy-mismatch]
