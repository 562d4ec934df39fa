"""Play seeded games with the computer player, and sum up their results.

`entrants` and `decks` prepare a list for play, and `goals` reads what it should achieve. `games`
plays one game, with `pilot` making the decisions and `goal_tracker` watching. `runs` (first turns),
`matches` (whole games), `swaps` and `tuning` (changed lists) play many games through `workers`,
and report them as `estimates`.
"""
