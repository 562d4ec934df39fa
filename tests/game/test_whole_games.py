import random
from collections import Counter

import pytest

import deckcheck
from deckcheck.game.chance import Chance
from deckcheck.game.engine import apply, legal_actions
from deckcheck.game.library import effect_records, make_piece
from deckcheck.game.setup import Seat, new_game
from deckcheck.game.state import IllegalActionError
from deckcheck.game.trials import Bystander
from deckcheck.simulation.estimates import proportion
from tests.decks import ARCHALUDON, BEGINNER, DRAGAPULT, padded, read, side_of
from tests.game.table import cards_of


class Whim:
    """Makes every choice at random."""

    def __init__(self, rng):
        self.rng = rng

    def goes_first(self):
        return self.rng.random() < 0.5

    def extra_draws(self, most):
        return self.rng.randint(0, most)

    def accepts(self, effect, source):
        return self.rng.random() < 0.8

    def card(self, purpose, options, optional):
        return self.rng.choice([*options, *[None] * optional])

    def pokemon(self, purpose, options, card):
        return self.rng.choice(options)


@pytest.fixture(scope="module")
def every_effect(bundled):
    """A piece for each modelled card in the bundled data, and the Pokémon that they evolve from."""
    cards, records = bundled.resolver.cards, effect_records()
    found = [cards.named(name)[0] for name in records["cards"]]
    for key in (*records["abilities"], *records["attacks"]):
        name, text = key.split(" / ")
        found += [
            c for c in cards.named(name) if text in (*c.abilities, *(a.name for a in c.attacks))
        ][:1]
    for card in found:
        found += cards.named(card.evolves_from)[:1]
    found += [
        cards.named(f"{kind} Energy")[0] for kind in ("Fire", "Psychic", "Metal", "Grass")
    ] * 12
    return [make_piece(card, cards.basics_beneath(card)) for card in found]


def start(workspace, decks, choosers, seed, **options):
    seats = [Seat("A", decks[0], choosers[0]), Seat("B", decks[1], choosers[1])]
    return new_game(seats, workspace.rules.format, Chance(seed), **options)


@pytest.mark.parametrize("seed", range(60))
def test_random_games_lose_no_card_and_end(bundled, every_effect, seed):
    rng = random.Random(seed)
    samples = [side_of(read(bundled, text)).deck for text in (DRAGAPULT, ARCHALUDON, BEGINNER)]
    basics = [piece for piece in every_effect if piece.card.is_starter]
    decks = [rng.choice(samples), rng.sample(every_effect, 50) + rng.sample(basics, 10)]
    game, players = start(bundled, decks, [lambda view: Whim(rng)] * 2, seed)
    while not game.outcome:
        assert game.turn.number < 300
        apply(game, rng.choice(legal_actions(game)))
        for player, deck in zip(players, decks, strict=True):
            assert Counter(cards_of(game, player)) == Counter(deck)
            assert len(player.board) <= 6
            assert not any(pokemon.has_condition for pokemon in player.board[1:])


class Greedy(Bystander):
    def extra_draws(self, most):
        return most


def test_set_up_with_mulligans(bundled):
    decks = [side_of(read(bundled, text)).deck for text in (padded("3 Dreepy"), DRAGAPULT)]
    both_mulliganed = 0
    for seed in range(40):
        game, players = start(bundled, decks, [lambda view: Greedy()] * 2, seed)
        both_mulliganed += all(player.mulligans for player in players)
        for player, other in (players, players[::-1]):
            extra = max(0, other.mulligans - player.mulligans)
            assert len(player.hand) == 7 - 1 + extra + (player is game.player)
            assert (len(player.prizes), player.board[0].piece.card.kind) == (6, "Basic")
    assert both_mulliganed


def test_extra_draws_are_capped(bundled):
    class Cheat(Bystander):
        def extra_draws(self, most):
            return most + 1

    decks = [side_of(read(bundled, text)).deck for text in (padded(), DRAGAPULT)]
    with pytest.raises(IllegalActionError, match="no more"):
        start(bundled, decks, [lambda view: Cheat()] * 2, seed=1)


@pytest.mark.parametrize("wants_to_start", [True, False])
def test_the_winner_of_the_flip_chooses_who_starts(bundled, wants_to_start):
    chooser = Bystander()
    chooser.goes_first = lambda: wants_to_start
    decks, winners = [side_of(read(bundled, BEGINNER)).deck] * 2, set()
    for seed in range(8):
        log = []
        game, _ = start(bundled, decks, [lambda view: chooser] * 2, seed, log=log)
        winner = log[1].split()[0]
        winners.add(winner)
        assert (game.player.name == winner) == wants_to_start
    assert winners == {"A", "B"}


def test_simulated_draws_agree_with_the_exact_odds(bundled):
    decks, games = [side_of(read(bundled, DRAGAPULT), effects=False).deck] * 2, 3000
    hits = Counter()
    for seed in range(games):
        game, (me, _) = start(bundled, decks, [lambda view: Bystander()] * 2, seed, first=0)
        for _ in range(2):
            apply(game, legal_actions(game)[-1])  # End the turn.
        seen = {str(each) for each in (*me.hand, *me.board)}
        hits.update(f"{name} by 2" for name in seen & {"Dreepy", "Ultra Ball"})
        hits["prized(Budew)"] += "Budew" in map(str, me.prizes)
    assert len(hits) == 3
    for query, count in hits.items():
        _, low, high = proportion(count, games)
        assert low <= deckcheck.chance(DRAGAPULT, query) <= high, query


def test_the_pilot_cannot_see_the_prizes_or_the_order(bundled):
    side = side_of(read(bundled, DRAGAPULT))
    for seed in range(40):
        decisions = []
        for swap in (False, True):
            _, (me, _) = new_game([side.seat] * 2, bundled.rules.format, Chance(seed), first=0)
            if swap:
                hidden = me.deck.search()
                hidden[:6], me.prizes[:] = me.prizes[:], hidden[:6]
                hidden.reverse()
            action = next(me.chooser.prepare(), None)
            decisions.append((type(action), getattr(action, "piece", None)))
        assert decisions[0] == decisions[1]


@pytest.mark.parametrize("text", [DRAGAPULT, ARCHALUDON, BEGINNER])
def test_the_sample_decks_are_modelled(bundled, text):
    assert [piece.name for piece in side_of(read(bundled, text)).deck if piece.unmodelled] == []
