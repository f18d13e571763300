#!/usr/bin/python3
"""Print the name of each file that a JSON Schema refuses: json-refusals.py SCHEMA FILE…"""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator

schema = json.loads(Path(sys.argv[1]).read_bytes())
Draft7Validator.check_schema(schema)
for name in sys.argv[2:]:
    if not Draft7Validator(schema).is_valid(json.loads(Path(name).read_bytes())):
        print(name)
