"""A loader such as a student writes, which also records where it loses text or would crash.

Usage: python3 course_loader.py FILE...   It prints a JSON list with a result for each file.
"""

import json
import sys


def read_pipe(file, result):
    pages, seen_a_bar = {}, False
    for number, line in enumerate(file, 1):
        seen_a_bar = seen_a_bar or "|" in line
        if line.count("|") != 2:
            if seen_a_bar and any(c.isprintable() and not c.isspace() for c in line):
                result["dropped"].append(number)
            continue
        name, links, text = (part.strip() for part in line.split("|"))
        if "\ufeff" in name:
            result["dropped"].append(number)
            continue
        if name in pages:
            result["dropped"].append(pages[name]["line"])
        adjacent = [link.strip() for link in links.split(",") if link != ""]
        pages[name] = {"adjacent": adjacent, "text": text, "line": number}
    return pages


class Pairs(dict):
    def __init__(self, pairs):
        super().__init__(pairs)
        self.repeats = len(pairs) - len(self)


def read_json(file, result):
    data = json.load(file, object_pairs_hook=Pairs)
    pages = {}
    for name, entry in data.items():
        adjacent, text = entry["adjacent"], entry["text"]
        if type(text) is not str or type(adjacent) is not list:
            raise TypeError(name)
        pages[name] = {"adjacent": adjacent, "text": text, "line": None}
    result["dropped"] += [None] * data.repeats
    return pages


def load(path):
    result = {"dropped": [], "broken": [], "error": None, "line": None, "pages": None}
    try:
        with open(path, encoding="utf-8") as file:
            pages = (read_json if path.endswith(".json") else read_pipe)(file, result)
        for page in pages.values():
            result["broken"] += [page["line"] for name in page["adjacent"] if name not in pages]
        result["pages"] = {name: [page["adjacent"], page["text"]] for name, page in pages.items()}
        pages["START"]
    except (ValueError, KeyError, TypeError, AttributeError, IndexError) as error:
        result["error"], result["line"] = type(error).__name__, getattr(error, "lineno", None)
    return result


print(json.dumps([load(path) for path in sys.argv[1:]]))
