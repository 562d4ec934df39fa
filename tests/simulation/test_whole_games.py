"""What holds through any game, from the set-up to the end."""

import pickle
from collections import Counter
from random import Random

import pytest

import deckcheck
from deckcheck.game.actions import Answer, IllegalActionError, Pass, apply, legal_actions
from deckcheck.game.board_changes import gather_modifiers
from deckcheck.game.flow import new_game
from deckcheck.game.state import Ending, Question
from deckcheck.game.view import View
from deckcheck.simulation.decks import make_playable
from deckcheck.simulation.estimates import proportion
from deckcheck.simulation.games import play_whole_game
from tests.decks import ARCHALUDON, BEGINNER, DRAGAPULT, padded, read, side_of
from tests.shared_data import SHARED

SAMPLES = {"dragapult": DRAGAPULT, "archaludon": ARCHALUDON, "beginner": BEGINNER}
PAIRS = [("dragapult", "archaludon"), ("archaludon", "beginner"), ("beginner", "dragapult")]
ODD_QUESTIONS = (
    "4 Mew ex MEW 151\n4 Terapagos ex SCR 128\n4 Hoothoot SCR 114\n4 Area Zero Underdepths\n"
    "4 Lively Stadium\n4 Nest Ball\n4 Buddy-Buddy Poffin\n4 Ciphermaniac's Codebreaking\n4 Eri\n"
    "4 Latias ex SSP 76\n4 Professor's Research\n16 Psychic Energy"
)
MOST_DECISIONS = 3000


@pytest.fixture(scope="module")
def format(bundled):
    return bundled.rules.format


@pytest.fixture(scope="module")
def samples(bundled):
    return {name: side_of(read(bundled, text)) for name, text in SAMPLES.items()}


@pytest.fixture(params=PAIRS, ids="-".join)
def sides(request, samples):
    return tuple(samples[name] for name in request.param)


def start(sides, format, seed, **options):
    return new_game((sides[0].deck, sides[1].deck), format, seed, **options)


def pilot_of(sides):
    return lambda game: sides[game.decision.player].agent.choose(View(game))


def whim(seed):
    """Any legal action. Two with one seed choose alike."""
    chance = Random(seed)
    return lambda game: chance.choice(legal_actions(game))


def decisions(game, choose):
    """Plays to the end, and yields each action just before it is taken."""
    for _ in range(MOST_DECISIONS):
        if game.outcome:
            return
        action = choose(game)
        yield action
        apply(game, action)
    pytest.fail(f"the game has not ended by turn {game.turn}")


def piles_of(player):
    return [player.deck, player.hand, player.discard, player.prizes, player.aside, player.playing]


def cards_of(game, index):
    player = game.players[index]
    cards = Counter(card for pile in piles_of(player) for card in pile)
    for pokemon in player.board:
        cards.update((pokemon.card, *pokemon.beneath, *pokemon.attached))
    if game.stadium and game.stadium[1] == index:
        cards.update(filter(None, [game.stadium[0], game.other_half]))
    return cards


def position(game):
    """As text, so that it compares with that of a pickled copy."""
    boards = [player.board for player in game.players]
    boards = [
        [(p.card, p.beneath, p.attached, p.damage, sorted(p.conditions)) for p in board]
        for board in boards
    ]
    piles = list(map(piles_of, game.players))
    counts = (game.turn, len(game.tasks), len(game.used), len(game.lasting))
    return repr((counts, piles, boards, game.stadium, game.locals, game.outcome))


def check_that_nothing_is_stale(game):
    fresh = game.clone()
    gather_modifiers(fresh)
    assert game.modifiers == fresh.modifiers
    assert all(player.active in (None, *player.board[:1]) for player in game.players)


def check_that_no_card_is_lost(sides, format, seed, choose):
    game, lists = start(sides, format, seed), [Counter(side.deck) for side in sides]
    for _ in decisions(game, choose):
        assert [cards_of(game, 0), cards_of(game, 1)] == lists, game.decision
        check_that_nothing_is_stale(game)
        assert not any(each.conditions for player in game.players for each in player.bench)
        if game.decision.question is Question.TURN:
            assert not any(player.aside or player.playing for player in game.players)
    assert [cards_of(game, 0), cards_of(game, 1)] == lists
    assert game.turn < 300
    winner, reason = game.outcome
    if reason is not Ending.TIE:
        mine, theirs = game.players[winner], game.players[1 - winner]
        gone = {
            Ending.PRIZES: mine.prizes,
            Ending.NO_POKEMON: theirs.board,
            Ending.DECK_OUT: theirs.deck,
        }
        assert not gone[reason]


def check_that_the_pilot_is_blind(sides, format, seed):
    """Return the kinds of decision that came up."""
    game, pilot, asked = start(sides, format, seed), pilot_of(sides), set()
    for number, action in enumerate(decisions(game, pilot)):
        other = View(game).imagined(number)
        assert pilot(other) == action, f"turn {game.turn}, {game.decision.question}"
        asked.add(game.decision.question)
    return asked


@pytest.mark.parametrize("seed", range(2))
def test_the_pilots_games_lose_no_card_and_end(sides, format, seed):
    check_that_no_card_is_lost(sides, format, seed, pilot_of(sides))


@pytest.mark.parametrize("seed", range(5))
def test_random_games_lose_no_card_and_end(sides, format, seed):
    check_that_no_card_is_lost(sides, format, seed, whim(seed))


def test_the_pilot_never_sees_a_hidden_card_at_any_kind_of_decision(bundled, samples, format):
    odd = side_of(read(bundled, ODD_QUESTIONS))
    copycat = side_of(read(bundled, "4 Mew ex MEW 151\n56 Psychic Energy"))
    pairs = [*((samples[one], samples[other]) for one, other in PAIRS), *[(odd, odd)] * 4]
    pairs.append((copycat, side_of(read(bundled, "4 Dreepy TWM 128\n56 Water Energy"))))
    asked = [check_that_the_pilot_is_blind(pair, format, seed) for seed, pair in enumerate(pairs)]
    assert set(Question) - set().union(*asked) == set()


def test_the_pilot_beats_a_player_who_acts_at_random(samples, format):
    sides, wins = [samples["beginner"]] * 2, 0
    for seed in range(12):
        game, players = start(sides, format, seed), (pilot_of(sides), whim(seed))
        for _ in decisions(game, lambda game, players=players: players[game.decision.player](game)):
            pass
        wins += game.outcome.winner == 0
    assert wins >= 11


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "count"), [("archetypes", 12), ("battle-decks", 18)])
def test_real_decks_lose_no_card_and_show_the_pilot_none(updated, format, folder, count):
    paths = sorted((SHARED / "decklists" / folder).glob("*.txt"))
    decks = [side_of(read(updated, path.read_text("utf-8"))) for path in paths]
    assert len(decks) == count
    for seed, deck in enumerate(decks):
        sides = (deck, decks[seed - 1])
        check_that_no_card_is_lost(sides, format, seed, pilot_of(sides))
        check_that_no_card_is_lost(sides, format, seed, whim(seed))
        check_that_the_pilot_is_blind(sides, format, seed)


def test_a_redeal_changes_all_that_is_hidden_and_nothing_else(samples, format):
    game = set_up([samples["dragapult"], samples["archaludon"]], format, seed=1)
    other = View(game).imagined(seed=2)
    (me, them), (new_me, new_them) = game.players, other.players
    assert new_me.hand == me.hand
    for old, new in ((me.prizes, new_me.prizes), (them.hand, new_them.hand)):
        assert len(old) == len(new)
        assert Counter(old) != Counter(new)
    assert [cards_of(other, index) for index in (0, 1)] == [cards_of(game, i) for i in (0, 1)]
    assert [game.flip_is_heads() for _ in range(20)] != [other.flip_is_heads() for _ in range(20)]


@pytest.mark.parametrize(
    "copy_of",
    [lambda game: game.clone(), lambda game: pickle.loads(pickle.dumps(game))],
    ids=["clone", "pickle"],
)
def test_a_copy_is_independent_and_plays_on_alike(sides, format, copy_of):
    game, questions = start(sides, format, seed=1), set()
    for _ in decisions(game, pilot_of(sides)):
        # The first of each kind of question, as most come in the middle of an effect.
        if (kind := (game.decision.question, game.turn > 4)) in questions:
            continue
        questions.add(kind)
        before, copies = position(game), (copy_of(game), game.clone())
        stories = [[position(each) for _ in decisions(each, whim(1))][:60] for each in copies]
        assert position(game) == before
        assert stories[0] == stories[1]
        assert position(copies[0]) == position(copies[1])
    assert len(questions) > 4
    assert position(game) == position(play_whole_game(sides, format, seed=1))


def test_a_clone_plays_on_as_its_original_does(sides, format):
    game, pilot = start(sides, format, seed=2), pilot_of(sides)
    copy = game.clone()
    for action in decisions(game, pilot):
        assert position(copy) == position(game)
        apply(copy, action)
        copy = copy.clone()
    assert copy.outcome == game.outcome


def test_a_pickled_deck_plays_the_same_game(bundled, format):
    loaded = read(bundled, DRAGAPULT)
    deck = make_playable("deck", loaded.deck, loaded.rules)
    copy = pickle.loads(pickle.dumps(deck))
    one, other = (
        play_whole_game((d.make_seat(), d.make_seat()), format, 1, log=True) for d in (deck, copy)
    )
    assert one.log == other.log


def test_a_game_depends_on_its_seed_and_not_on_earlier_games(sides, format):
    first, second, again = (
        play_whole_game(sides, format, seed, log=True).log for seed in (1, 2, 1)
    )
    assert first == again != second


def set_up(sides, format, seed, *, extra_draws=True):
    """Return a game at the first player's first decision, with nothing on either Bench."""
    game = start(sides, format, seed, first=0)
    while (decision := game.decision).question is not Question.TURN:
        declines = decision.question is Question.EXTRA_DRAWS and not extra_draws
        apply(game, Answer(0 if declines else len(decision.options) - 1))
    return game


def test_set_up_with_mulligans_and_extra_draws(bundled, samples, format):
    sides, leads = [side_of(read(bundled, padded("3 Dreepy TWM 128"))), samples["dragapult"]], set()
    for seed in range(60):
        game = set_up(sides, format, seed)
        for index, player in enumerate(game.players):
            lead = game.players[1 - index].mulligans - player.mulligans
            leads.add((index, lead > 0, player.mulligans > 0))
            assert len(player.hand) == 7 - 1 + max(lead, 0) + (index == 0)
            assert len(player.prizes) == 6
            assert [each.card.kind for each in player.board] == ["Basic"]
    assert {(0, True, False), (1, True, False), (1, True, True)} <= leads


def test_extra_draws_may_be_declined_but_not_exceeded(bundled, samples, format):
    sides = [side_of(read(bundled, padded())), samples["dragapult"]]
    game = start(sides, format, seed=1, first=0)
    while game.decision.question is not Question.EXTRA_DRAWS:
        apply(game, Answer(len(game.decision.options) - 1))
    most = game.players[0].mulligans - game.players[1].mulligans
    assert (game.decision.player, game.decision.options) == (1, tuple(range(most + 1)))
    with pytest.raises(IllegalActionError):
        apply(game, Answer(most + 1))
    assert len(set_up(sides, format, seed=1, extra_draws=False).players[1].hand) == 6


def test_the_bench_takes_five_basics_at_set_up(bundled, format):
    sides = [side_of(read(bundled, "60 Dreepy TWM 128"))] * 2
    game = start(sides, format, seed=1, first=0)
    while game.decision.question is not Question.TURN:
        apply(game, Answer(0))
    assert [len(player.bench) for player in game.players] == [5, 5]


@pytest.mark.parametrize("wants_to_start", [True, False])
def test_the_winner_of_the_flip_chooses_who_starts(samples, format, wants_to_start):
    winners = set()
    for seed in range(12):
        game = start([samples["beginner"]] * 2, format, seed)
        winners.add(winner := game.decision.player)
        apply(game, Answer(game.decision.options.index(wants_to_start)))
        while game.decision.question is not Question.TURN:
            apply(game, Answer(len(game.decision.options) - 1))
        assert (game.turn, game.decision.player == winner) == (1, wants_to_start)
    assert winners == {0, 1}


def is_near(hits, trials, chance):
    """Within twice the 95% interval, so that a change of the shuffle does not fail by luck."""
    share, low, high = proportion(hits, trials)
    return abs(share - chance) <= high - low


def test_shuffles_agree_with_the_exact_odds(bundled, format):
    sides, games, hits = [side_of(read(bundled, DRAGAPULT), effects=False)] * 2, 2500, Counter()
    for seed in range(games):
        game = set_up(sides, format, seed, extra_draws=False)
        apply(game, Pass())
        apply(game, Pass())
        me, them = game.players
        seen = {each.name for each in (*me.hand, *me.board)}
        hits.update(f"{name} by 2" for name in seen & {"Dreepy", "Ultra Ball"})
        hits["prized(Budew)"] += any(card.name == "Budew" for card in me.prizes)
        hits["one"] += me.mulligans > 0
        hits["both"] += me.mulligans > 0 and them.mulligans > 0
    mulligan = deckcheck.mulligan_chance(DRAGAPULT)
    assert is_near(hits["one"], games, mulligan)
    assert is_near(hits["both"], games, mulligan**2)
    for query in ("Dreepy by 2", "Ultra Ball by 2", "prized(Budew)"):
        assert is_near(hits[query], games, deckcheck.chance(DRAGAPULT, query)), query


@pytest.mark.parametrize("between_flips", ["nothing", "turn", "seed"])
def test_coins_are_fair_and_have_no_memory(samples, format, between_flips):
    game, triples = start([samples["beginner"]] * 2, format, seed=1), 4000

    def flip():
        if between_flips != "nothing":
            setattr(game, between_flips, getattr(game, between_flips) + 1)
            game.flips = 0
        return game.flip_is_heads()

    counts = Counter((flip(), flip(), flip()) for _ in range(triples))
    assert len(counts) == 8
    assert all(is_near(count, triples, 1 / 8) for count in counts.values()), counts
