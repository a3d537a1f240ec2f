"""Times Great Expectations from file to verdict: their_side.py WARM_UP_FILE FILE"""

import json
import sys
import time
from pathlib import Path

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import ProgressBarsConfig

context = gx.get_context(mode="ephemeral")
context.variables.progress_bars = ProgressBarsConfig(globally=False)
asset = context.data_sources.add_pandas("pandas").add_dataframe_asset("orders")
definition = asset.add_batch_definition_whole_dataframe("all")
pairs = json.loads((Path(__file__).parent / "suite.json").read_text())
suite = gx.ExpectationSuite(
    "suite",
    expectations=[
        getattr(gx.expectations, name)(**settings, meta={"place": place})
        for place, (name, settings) in enumerate(pair["theirs"] for pair in pairs)
    ],
)


def validate(path):
    return definition.get_batch({"dataframe": pd.read_csv(path)}).validate(suite)


def amount(outcome):
    """Rows at fault, or how far a figure is beyond its bound, or the columns that are absent."""
    result = outcome.result
    if "unexpected_count" in result:
        return result["unexpected_count"]
    if isinstance(result["observed_value"], list):
        return len(result["details"]["mismatched"]["missing"])
    return max(result["observed_value"] - outcome.expectation_config.kwargs["max_value"], 0)


validate(sys.argv[1])
start, cpu_start = time.perf_counter(), time.process_time()
outcomes = validate(sys.argv[2]).results
seconds, cpu = time.perf_counter() - start, time.process_time() - cpu_start
outcomes.sort(key=lambda outcome: outcome.expectation_config.meta["place"])
print(json.dumps({"seconds": seconds, "cpu": cpu, "amounts": [float(amount(one)) for one in outcomes]}))
