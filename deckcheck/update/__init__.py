"""Downloads the cards from TCGdex, and compiles their texts into effects."""
