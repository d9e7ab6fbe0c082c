"""Usage: python importer SOURCE OUT [COMMIT]. Turns somebody's configuration into a house folder.

It keeps the routines, blueprints, helpers, groups and template entities, and lists a stand-in for every other entity
and service that those mention. The owner's files are read as data: none of their integrations or commands is loaded.
"""

import sys
from pathlib import Path

import yaml
from hardware import replace_hardware
from kept import select_kept
from mentions import ENTITY_ID, find_mentions
from source import SourceError, open_source
from stand_ins import helpers_made_in_the_ui, plan_stand_ins

CONFIGURATION = """\
homeassistant:
  name: Real House
  time_zone: UTC
  unit_system: metric
  customize: !include customize.yaml
  packages: !include packages.yaml
scene: !include scenes.yaml
automation:
script:
recorder:
history:
logbook:
sun:
webhook:
tag:
conversation:
"""


def names_and_classes(customize):
    return {
        entity_id: {key: changes[key] for key in ("friendly_name", "device_class") if key in changes}
        for entity_id, changes in customize.items()
        if isinstance(changes, dict) and ENTITY_ID.fullmatch(str(entity_id))
    }


def house_files(source):
    kept = select_kept(source)
    replace_hardware(kept.definitions, kept.declared)
    mentions = find_mentions(source, kept)
    packages = {**kept.packages, "made_in_the_ui": helpers_made_in_the_ui(kept, mentions)}
    return {
        **kept.blueprints,
        **kept.macros,
        "configuration.yaml": CONFIGURATION,
        "customize.yaml": names_and_classes(kept.customize),
        "scenes.yaml": kept.editor_scenes,
        "packages.yaml": {name: it for name, it in packages.items() if not it.keys() & {"automation", "script"}},
        "later.yaml": packages,
        "standins.yaml": plan_stand_ins(source, kept, mentions),
    }


def main(path, out, commit=None):
    source = open_source(Path(path), commit)
    for name, content in house_files(source).items():
        file = Path(out, "config", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str):
            content = yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=10**6)
        file.write_text(content, encoding="utf-8")
    for name in sorted(source.unreadable):
        print(name)


try:
    main(*sys.argv[1:])
except SourceError as error:
    sys.exit(str(error))
