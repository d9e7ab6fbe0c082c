"""Prints, as JSON, the `pip install` arguments that the named integrations and the default ones need."""

import ast
import json
import sys
from pathlib import Path

import homeassistant
from homeassistant.const import Platform

root = Path(homeassistant.__file__).parent


def default_integrations():
    """Read from the source, since importing `bootstrap` needs the very packages that are being listed."""
    tree = ast.parse((root / "bootstrap.py").read_text(encoding="utf-8"))
    value = next(
        node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "DEFAULT_INTEGRATIONS"
    )
    named = [node.value for node in ast.walk(value) if isinstance(node, ast.Constant)]
    return named + [platform.value for platform in Platform]


waiting = [*default_integrations(), *sys.argv[1:]]
seen = set()
requirements = set()
while waiting:
    domain = waiting.pop()
    path = root / "components" / domain / "manifest.json"
    if domain in seen or not path.exists():
        continue
    seen.add(domain)
    manifest = json.loads(path.read_text(encoding="utf-8"))
    requirements.update(manifest.get("requirements", []))
    waiting.extend(manifest.get("dependencies", []))

print(json.dumps(["--constraint", str(root / "package_constraints.txt"), *sorted(requirements)]))
