#!/usr/bin/python3
"""Print the name of each file that a JSON Schema refuses: json-refusals.py SCHEMA FILE…"""

import json
import sys
import warnings
from pathlib import Path

from jsonschema import Draft7Validator

# Newer releases warn when they follow a reference to a file, as the style's schema has.
warnings.simplefilter("ignore", DeprecationWarning)
path = Path(sys.argv[1]).resolve()
schema = {"$id": path.as_uri(), **json.loads(path.read_bytes())}
Draft7Validator.check_schema(schema)
for name in sys.argv[2:]:
    if not Draft7Validator(schema).is_valid(json.loads(Path(name).read_bytes())):
        print(name)
