"""Writes tune.json and report.json. Needs pandas; run Prettier on both files afterwards."""

import json
from pathlib import Path

import report
import tune

for half in (tune, report):
    content = {"version": 1, "questions": half.QUESTIONS, "labels": half.LABELS}
    Path(half.__file__).with_suffix(".json").write_text(json.dumps(content) + "\n")
    print(half.__name__, len(half.QUESTIONS), "questions")
