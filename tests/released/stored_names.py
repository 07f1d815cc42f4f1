"""The names that stored data depends on. Each release's folder has them; 0.1's are beside this.

Only the names of documents and tags reach a file. Other records are named here so that one can
refer to another, and are compared by their shape, so renaming one is free.
"""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from rules.core.base.records import KINDS
from rules.core.engine.events import Report
from rules.core.engine.store import Logged
from rules.wiring import wire

MANIFEST = Path(__file__).with_name("stored_names.json")


def manifest(roots=None):
    """Each stored name's record, and each record's fields as [type] or [type, default]."""
    if roots is None:
        wire()
        roots = {name: kind for name, kind in KINDS.items() if kind.__module__.startswith("rules.")}
        roots |= {"(report)": Report, "(history)": Logged}
    records, labels = {}, {}

    def shape(info):
        match info:
            case inspect.StructType():
                return {"record": label(info)}
            case inspect.EnumType():
                return {"one of": [member.value for member in info.cls]}
            case inspect.LiteralType():
                return {"one of": list(info.values)}
            case inspect.UnionType():
                return {"either": [shape(part) for part in info.types]}
            case inspect.CollectionType():
                return {"list": shape(info.item_type)}
            case inspect.TupleType():
                return {"row": [shape(part) for part in info.item_types]}
            case inspect.DictType():
                return {"map": [shape(info.key_type), shape(info.value_type)]}
            case inspect.CustomType():
                return "tagged"
        return type(info).__name__.removesuffix("Type").lower()

    def label(info):
        if info.cls not in labels:
            name = info.cls.__name__
            while name in records:
                name += "'"
            labels[info.cls], records[name] = name, {}
            records[name] = {f.encode_name: [shape(f.type), *_default(f)] for f in info.fields}
        return labels[info.cls]

    stored = {name: label(inspect.type_info(roots[name])) for name in sorted(roots)}
    return {"stored": stored, "records": records}


def _default(field):
    if field.required:
        return []
    value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return [json.loads(msgspec.json.encode(value))]


def breaks(old, new):
    """All that the new manifest would not read, or would read otherwise, of the old one's data."""
    compared = {}

    def of_record(was, now):
        if (was, now) not in compared:
            compared[was, now] = []
            compared[was, now] = list(of_fields(was, old["records"][was], new["records"][now]))
        return compared[was, now]

    def of_fields(record, was, now):
        for name in now.keys() - was.keys():
            if len(now[name]) == 1:
                yield f"{record}.{name} is new and has no default"
        for name, (kind, *default) in was.items():
            if name not in now:
                yield f"{record}.{name} is gone"
                continue
            if default and default != now[name][1:]:
                yield f"{record}.{name} has another default"
            yield from of_type(f"{record}.{name}", kind, now[name][0])

    def of_type(where, was, now):
        match was, now:
            case {"either": parts}, _:
                return [fault for part in parts for fault in of_type(where, part, now)]
            case _, {"either": parts}:
                return min((of_type(where, was, part) for part in parts), key=len)
            case {"record": one}, {"record": other}:
                return of_record(one, other)
            case {"one of": values}, {"one of": others} if set(values) <= set(others):
                return []
            case {"list": one}, {"list": other}:
                return of_type(where, one, other)
            case ({"row": a}, {"row": b}) | ({"map": a}, {"map": b}) if len(a) == len(b):
                return [f for pair in zip(a, b, strict=True) for f in of_type(where, *pair)]
        return [] if was == now else [f"{where} has another type"]

    faults = {f"{name} is gone" for name in old["stored"].keys() - new["stored"].keys()}
    for name in old["stored"].keys() & new["stored"].keys():
        faults.update(of_record(old["stored"][name], new["stored"][name]))
    return faults


def record(folder):
    parts = (
        f'"{part}": {{\n' + ",\n".join(f'"{k}": {json.dumps(v)}' for k, v in rows.items()) + "\n}"
        for part, rows in manifest().items()
    )
    (folder / MANIFEST.name).write_text("{" + ",\n".join(parts) + "}\n")
