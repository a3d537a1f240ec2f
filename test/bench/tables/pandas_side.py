"""Times pandas on one operation: python pandas_side.py OPERATION WARM_UP.csv TABLE.csv"""

import io
import json
import resource
import sys
import time

import pandas as pd


def describe(table):
    table.nunique()
    table.count()
    table.sum(numeric_only=True)
    return table.describe().loc["50%", "amount"]


def missingValues(table):
    gaps = table.isna()
    gaps.any(axis=1).sum()
    return gaps.sum().sort_values()["discount"]


def aggregate(table):
    return table.groupby("region")["amount"].mean()["North"]


def valueCounts(table):
    return table["product"].value_counts().iloc[0]


def findRows(table):
    return table.nlargest(10, "amount")["amount"].iloc[9]


def duplicates(table):
    return table.duplicated().sum()


def outliers(table):
    low, high = table["amount"].quantile([0.25, 0.75])
    reach = 1.5 * (high - low)
    return len(table[~table["amount"].between(low - reach, high + reach)])


def correlation(table):
    from scipy import stats

    return stats.linregress(table["price"], table["amount"]).rvalue


def statisticalTest(table):
    from scipy import stats

    return stats.f_oneway(*(group for _, group in table.groupby("region")["amount"])).statistic


def chart(table):
    from matplotlib.figure import Figure

    figure = Figure()
    table.groupby("region")["amount"].mean().plot.bar(ax=figure.subplots())
    figure.savefig(io.BytesIO(), format="png")
    return 1


name, warm_up, path = sys.argv[1:]
operation = globals()[name]
operation(pd.read_csv(warm_up))
start, cpu_start = time.perf_counter(), time.process_time()
figure = operation(pd.read_csv(path))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps({
    "milliseconds": (time.perf_counter() - start) * 1000,
    "cpu": (time.process_time() - cpu_start) * 1000,
    "megabytes": peak / (2**20 if sys.platform == "darwin" else 2**10),
    "figure": float(figure),
}))
