"""Writes what pandas and SciPy give for each analysis, which the agreement test compares with ours.

    pip install -r scripts/data/requirements.txt
    python scripts/data/expected.py
"""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "test/shared/analyses/agreement"
PUBLIC = "test/bench/answers/tables"

# For each table: two number columns, and two columns to group by.
TABLES = {
    f"{PUBLIC}/tips.csv": ("tip", "total_bill", "day", "sex"),
    f"{PUBLIC}/penguins.csv": ("body_mass_g", "bill_depth_mm", "island", "sex"),
    f"{PUBLIC}/gapminder.csv": ("pop", "gdpPercap", "continent", "year"),
    f"{PUBLIC}/weather.csv": ("precipitation", "wind", "weather", None),
    f"{PUBLIC}/msleep.csv": ("brainwt", "sleep_rem", "vore", "conservation"),
}
STATISTICS = {
    "count": "count",
    "sum": lambda values: values.sum(min_count=1),
    "mean": "mean",
    "median": "median",
    "min": "min",
    "max": "max",
    "std": "std",
    "variance": "var",
    "range": lambda values: values.max() - values.min(),
    "quantile": lambda values: values.quantile(0.37),
    "distinct": "nunique",
}
PERIODS = {
    "year": lambda dates: dates.dt.strftime("%Y"),
    "quarter": lambda dates: dates.dt.to_period("Q").dt.strftime("%Y-Q%q"),
    "month": lambda dates: dates.dt.strftime("%Y-%m"),
    "week": lambda dates: dates.dt.to_period("W").dt.start_time.dt.strftime("%Y-%m-%d"),
    "weekday": lambda dates: dates.dt.day_name(),
    "month of year": lambda dates: dates.dt.month_name(),
}


def random_table(seed: int, size: int) -> str:
    """Gaps everywhere, ties, a large offset, a group with no values and a group with one row."""
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(
        {
            "x": (rng.lognormal(size=size) + 10 ** (2 * seed)).round(3),
            "y": rng.integers(-3, 4, size).astype(float),
            "g": rng.choice(["a", "b", "c", "empty"], size),
            "h": rng.choice(["p", "q"], size),
        }
    ).mask(rng.random((size, 4)) < 0.15)
    table.loc[table.g == "empty", "x"] = np.nan
    table.loc[0] = [table.x.max(), 1, "single", "p"]
    path = FOLDER / f"random-{seed}.csv"
    table.dropna(how="all").to_csv(path, index=False)
    return path.relative_to(ROOT).as_posix()


def records(frame: pd.DataFrame) -> list[dict]:
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def summaries(table, x, y, g, h):
    def summary(name):
        v = table[name]
        measures = {"sum": v.sum(), "mean": v.mean(), "std": v.std(), "min": v.min(), "max": v.max()}
        quartiles = {"p25": v.quantile(0.25), "median": v.median(), "p75": v.quantile(0.75)}
        counts = {"count": v.count(), "missing": v.isna().sum(), "distinct": v.nunique()}
        return {"column": name, **counts, **measures, **quartiles, "skewness": v.skew(), "kurtosis": v.kurt()}

    yield "describe", {"columns": [x, y], "shape": True}, [summary(x), summary(y)]
    gaps = table.isna()
    yield "missingValues", {}, [
        {"column": c, "missing": gaps[c].sum(), "percent": 100 * gaps[c].mean(), "incompleteRows": gaps.any(axis=1).sum()}
        for c in table
    ]
    for name, how in STATISTICS.items():
        args = {"statistic": name, "column": x, **({"quantile": 0.37} if name == "quantile" else {})}
        yield "aggregate", args, [{name: table[x].agg(how) if isinstance(how, str) else how(table[x])}]
        yield "aggregate", {**args, "groupBy": [g]}, records(table.groupby(g, dropna=False)[x].agg(how).rename(name).reset_index())
    ratio = (table[x] / table[y]).replace([np.inf, -np.inf], np.nan).rename("mean")
    yield "aggregate", {"statistic": "mean", "column": f"{x} / {y}", "groupBy": [g]}, records(ratio.groupby(table[g], dropna=False).mean().reset_index())
    share = ((table[y] > 2) * 100).rename("percent").groupby(table[g], dropna=False).mean()
    yield "aggregate", {"statistic": "percent", "meeting": [f"{y} > 2"], "groupBy": [g]}, records(share.reset_index())
    yield "aggregate", {"statistic": "median", "column": x, "where": [f"{y} > 1", f"{g} is not missing"]}, [{"median": table[(table[y] > 1) & table[g].notna()][x].median()}]
    counts = table[g].value_counts(dropna=False).reset_index()
    yield "valueCounts", {"column": g}, records(counts.assign(percent=100 * counts["count"] / len(table)))
    if h:
        pairs = table.groupby([h, g], dropna=False).size().rename("count").reset_index()
        percent = 100 * pairs["count"] / pairs.groupby(h, dropna=False)["count"].transform("sum")
        yield "valueCounts", {"column": g, "by": h}, records(pairs.assign(percent=percent))
        yield "aggregate", {"statistic": "std", "column": y, "groupBy": [g, h]}, records(table.groupby([g, h], dropna=False)[y].std().rename("std").reset_index())
    for period, label in PERIODS.items() if "date" in table else []:
        sums = table.groupby(label(pd.to_datetime(table.date)))[x].sum().rename("sum").reset_index()
        yield "aggregate", {"statistic": "sum", "column": x, "groupBy": ["date"], "period": period}, records(sums)


def rows(table, x, y, g, h):
    top = table.sort_values(y, ascending=False, kind="stable").head(7)
    yield "findRows", {"sortBy": y, "limit": 7, "columns": [x, y]}, records(top[[x, y]])
    for args in ({}, {"columns": [g, h or g]}):
        sizes = table.groupby(list(dict.fromkeys(args.get("columns", table))), dropna=False).size()
        yield "duplicates", args, records(sizes[sizes > 1].rename("count").reset_index())
    numbers = table.select_dtypes("number")
    low, high = numbers.quantile(0.25), numbers.quantile(0.75)
    fences = {
        "iqr": (low - 1.5 * (high - low), high + 1.5 * (high - low)),
        "zscore": (numbers.mean() - 3 * numbers.std(), numbers.mean() + 3 * numbers.std()),
    }
    for method, (lower, upper) in fences.items():
        found = pd.DataFrame({"outliers": ((numbers < lower) | (numbers > upper)).sum(), "lower": lower, "upper": upper})
        yield "outliers", {"method": method}, records(found.reset_index(names="column"))


def inference(table, x, y, g, h):
    both = table[[x, y]].dropna()
    line = stats.linregress(both[x], both[y])
    fit = {"n": len(both), "r": line.rvalue, "p": stats.pearsonr(both[x], both[y]).pvalue}
    yield "correlation", {"x": x, "y": y}, [{**fit, "slope": line.slope, "intercept": line.intercept}]
    numbers = [c for c in table.select_dtypes("number")]
    ranked = [(a, b, stats.spearmanr(table[[a, b]].dropna())) for a, b in combinations(numbers, 2)]
    yield "correlation", {"method": "spearman"}, [{"x": a, "y": b, "r": r.statistic, "p": r.pvalue} for a, b, r in ranked]

    def case(args, result, **more):
        return "statisticalTest", args, [{"statistic": result.statistic, "p": result.pvalue, **more}]

    values = table[x].dropna()
    samples = {name: group for name, group in values.groupby(table[g])}
    yield case({"test": "anova", "column": x, "by": g}, stats.f_oneway(*samples.values()))
    first, second = [name for name, group in samples.items() if group.std() > 0][:2]
    for equal in (False, True):
        result = stats.ttest_ind(samples[first], samples[second], equal_var=equal)
        where = [f"{g} = {first}", f"{g} = {second}"]
        yield case({"test": "t_test", "column": x, "by": g, "equalVariances": equal, "where": where}, result, df=result.df)
    mean = round(values.mean() + values.sem(), 2)
    yield case({"test": "t_test", "column": x, "mean": mean}, stats.ttest_1samp(values, mean))
    yield case({"test": "paired_t_test", "column": x, "by": y}, stats.ttest_rel(both[x], both[y]))
    for column in (x, y):
        yield case({"test": "normality", "column": column}, stats.normaltest(table[column].dropna()))
    yield case({"test": "chi_square", "column": g}, stats.chisquare(table[g].value_counts()))
    if h:
        for part, where in ((table, []), (table[table[g].isin([first, second])], where)):
            result = stats.chi2_contingency(pd.crosstab(part[g], part[h]))
            yield case({"test": "chi_square", "column": g, "by": h, "where": where}, result, df=result.dof)


def tails():
    """Chances at degrees of freedom that only a very large table reaches."""
    for p in (1e-12, 0.001, 0.05, 0.3, 0.5, 0.9, 0.999):
        for df in (1, 2.5, 30, 1e3, 1e6):
            yield {"tail": "t", "args": [stats.t.isf(p / 2, df), df], "p": p}
            for between in (3, 999):
                f = stats.f.isf(p, between, df)
                yield {"tail": "f", "args": [f, between, df], "p": stats.f.sf(f, between, df)}
        for df in (1, 7, 500, 99_000):
            yield {"tail": "chiSquare", "args": [stats.chi2.isf(p, df), df], "p": p}


def write(name, lines):
    text = (json.dumps(line, default=lambda n: n.item(), allow_nan=False, separators=(",", ":")) + "\n" for line in lines)
    (FOLDER / name).write_text("".join(text))


def cases():
    randoms = {random_table(seed, size): ("x", "y", "g", "h") for seed, size in enumerate((40, 150, 400))}
    for path, columns in {**TABLES, **randoms}.items():
        table = pd.read_csv(ROOT / path)
        for part in (summaries, rows, inference):
            for analysis, args, items in part(table, *columns):
                yield {"table": path, "analysis": analysis, "args": args, "items": records(pd.DataFrame(items))}


write("expected.jsonl", cases())
write("tails.jsonl", tails())
