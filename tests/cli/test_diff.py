from tests.decks import DRAGAPULT, padded


def test_diff_ignores_order_and_reprints(run, write):
    reprinted = DRAGAPULT.replace("TWM 128", "PRE 71").replace("MEG 131", "DEX 102")
    write(
        "new.txt",
        "\n".join(line for line in reversed(reprinted.splitlines()) if line[:1].isdigit()),
    )
    assert run.json("diff - new.txt", DRAGAPULT)["cards"] == []
    assert "The cards are the same." in run("diff - new.txt", DRAGAPULT).stdout


def test_diff_shows_cards_verdict_mulligans_and_configured_odds(run, write):
    write("deckcheck.yaml", "require: [{odds: Iono, at_least: 1%}]")
    write("old.txt", padded("4 Iono", "3 Dreepy TWM 128", basic=None))
    write("new.txt", padded("5 Iono", "4 Dreepy RCL 89", basic=None))
    report = run.json("diff old.txt new.txt")
    assert [(each["name"], each["set"], each["change"]) for each in report["cards"]] == [
        ("Dreepy", "RCL", 4),
        ("Iono", None, 1),
        ("Dreepy", "TWM", -3),
        ("Fire Energy", None, -2),
    ]
    assert (report["old"]["verdict"], report["new"]["verdict"]) == ("legal", "illegal")
    assert report["new"]["mulligan"]["fraction"] == "58565/97527"
    assert report["odds"][0]["old"]["value"] < report["odds"][0]["new"]["value"]
    assert [each["code"] for each in report["new_findings"]] == ["too-many-copies"]
    assert "| +1 | Iono | 4 → 5 |" in run("diff old.txt new.txt --output-format markdown").stdout
