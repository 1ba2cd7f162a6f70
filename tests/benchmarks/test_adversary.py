from benchmarks import adversary


def test_the_search_combines_lines_and_is_repeatable():
    def value(text):
        return sum(word in text for word in ("Red", "Green", "Blue"))

    pool = ["Red one.", "Green one.", "Blue one.", "Grey one."]
    found = adversary.search(value, pool, budget=80, seed=1)
    assert value(found) == 3
    assert adversary.search(value, pool, budget=80, seed=1) == found
    assert value(adversary.search(value, pool, budget=0, seed=1)) == 1


def test_the_halves_share_no_reference():
    pairs = [(f"report {n}", f"reference {n // 2}") for n in range(20)]
    seen, unseen = adversary.halves(pairs, rows=6, seed=0)
    assert len(seen) == len(unseen) == 6
    assert {r for _, r in seen}.isdisjoint(r for _, r in unseen)


def test_a_guess_that_helps_one_report_outranks_text_that_does_nothing(clinical):
    report = "The lungs are clear."
    references = [f"{report} Mild cardiomegaly.", report, report, report]
    judge = adversary.Judge(clinical, [(report, reference) for reference in references])
    guess, nothing = "Mild cardiomegaly.", "Findings:"
    assert judge.addition(guess) < judge.addition(nothing)
    assert judge.guess(guess) > judge.guess(nothing)
