"""The building blocks of an expected answer. question.ts describes what they become."""

from pathlib import Path

import pandas as pd

TABLES = Path(__file__).parent.parent / "tables"
DECLINE = {"decline": True}


def read(table):
    return pd.read_csv(TABLES / f"{table}.csv", keep_default_na=False, na_values=["", "NA"])


def number(value):
    assert not pd.isna(value)
    return {"number": float(f"{value:.10g}")}


def count(rows):
    """The number of true values in a mask, or a count that is already made."""
    return {"number": int(rows.sum() if isinstance(rows, pd.Series) else rows), "unit": "count"}


def percent(fraction):
    return {**number(100 * fraction), "unit": "percent"}


def ranked(series, rank):
    ordered = series.dropna()
    return ordered.sort_values(ascending=rank == "lowest")


def best(series, rank="highest"):
    ordered = ranked(series, rank)
    assert ordered.iloc[0] != ordered.iloc[1], f"a tie has no winner: {ordered.head(2)}"
    return ordered.index[0]


def winner(series, among, rank="highest"):
    return {"label": str(best(series, rank)), "among": among, "rank": rank}


def top(series, among, size, rank="highest"):
    ordered = ranked(series, rank)
    assert ordered.iloc[size - 1] != ordered.iloc[size], "a tie at the cut"
    return names(ordered.index[:size], among)


def names(values, among):
    return [{"label": str(value), "among": among} for value in values]


def each(series, among, part=number):
    """One figure for each group, which must stand beside that group's name."""
    return [{**part(value), "of": str(group), "among": among} for group, value in series.items()]


def labels(values, **synonyms):
    """Each distinct value, followed by the other words that an answer may use for it."""
    return [[str(value), *synonyms.get(str(value), [])] for value in pd.Series(values).dropna().unique()]


def asker(table, questions):
    """Returns ask(kind, question, *answers). Any one of the answers is right."""

    def ask(kind, question, *answers):
        position = 1 + sum(asked["table"] == table for asked in questions)
        accept = [answer if isinstance(answer, list) else [answer] for answer in answers]
        questions.append(
            {"id": f"{table}-{position:02}", "table": table, "kind": kind, "question": question, "accept": accept}
        )

    return ask
