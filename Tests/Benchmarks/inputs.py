"""Seeded outlines for the benchmark. Run as a script, it writes those that are missing into a folder."""

import itertools
import json
import random
import sys
from pathlib import Path
from xml.sax.saxutils import quoteattr

RARE_WORD = "zyzzyva"
LATIN = "eeeeeeetttttaaaaaoooooiiiinnnnsssshhhrrrrddlllcuummwfgypbvk"
NON_LATIN = [
    "абвгдеёжзийклмнопрстуя",
    "αβγδεζηθικλμνξοπρστάέή",
    "日本語の天気山川地図時間学校東京電車",
    "ابتثجحخدذرزسشصعفقكلمنه",
]


class Words:
    """5,000 words, of which a few are very common, as in real text."""

    def __init__(self, seed, alphabets=(LATIN,)):
        self.random = random.Random(seed)
        self.words = [
            "".join(self.random.choices(self.random.choice(alphabets), k=self.random.randint(3, 9)))
            for _ in range(5000)
        ]
        self.weights = list(itertools.accumulate(1 / (rank + 10) for rank in range(5000)))

    def phrase(self, least=3, most=7):
        return " ".join(self.random.choices(self.words, cum_weights=self.weights, k=self.random.randint(least, most)))


def bushy(count):
    """The levels, in preorder, of a tree with ten children to a parent."""
    pending = [(node, 0) for node in reversed(range(min(10, count)))]
    while pending:
        node, level = pending.pop()
        yield level
        pending += [(child, level + 1) for child in reversed(range(node * 10 + 10, min(node * 10 + 20, count)))]


def rows(levels, words, is_rich=False):
    levels = list(levels)
    for index, level in enumerate(levels):
        row = {"text": words.phrase().capitalize()}
        if index == len(levels) * 2 // 3:
            row["text"] += " " + RARE_WORD
        if is_rich:
            row["text"] += f' <b>{words.phrase(1, 2)}</b> & <a href="https://example.org/{index}">more</a>'
            row["_note"] = f"{words.phrase(8, 20)}\n<i>{words.phrase()}</i>"
        yield level, row, levels[index + 1] if index + 1 < len(levels) else 0


def opml(outline):
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<opml version="2.0"><head><title>Benchmark</title></head><body>\n'
    for level, row, next_level in outline:
        attributes = " ".join(f"{name}={quoteattr(value)}" for name, value in row.items())
        ending = ">" if next_level > level else "/>" + "</outline>" * (level - next_level)
        yield f"<outline {attributes}{ending}\n"
    yield "</body></opml>\n"


def nested_json(outline):
    separator = "["
    for level, row, next_level in outline:
        ending = ',"children":[' if next_level > level else "}" + "]}" * (level - next_level)
        yield f'{separator}{{"name":{json.dumps(row["text"])}{ending}\n'
        separator = "" if next_level > level else ","
    yield "]\n"


def records(count, words):
    """Siblings with 20 fields: ten of numbers, five of one word and five of a few."""
    for level, row, next_level in rows([0] * count, words):
        row |= {f"Number{field}": str(words.random.randrange(100_000)) for field in range(10)}
        row |= {f"Word{field}": words.phrase(1, 1) for field in range(5)}
        row |= {f"Phrase{field}": words.phrase(2, 3) for field in range(5)}
        yield level, row, next_level


def markdown(words):
    yield f"# {words.phrase()}\n\n{words.phrase(30, 60)}\n"
    for _ in range(8):
        yield f"\n## {words.phrase()}\n\n{words.phrase(40, 80)} `{words.phrase(1, 1)}`.\n\n"
        yield "".join(f"- {words.phrase()}\n" for _ in range(4))


FILES = {
    "small.opml": lambda: opml(rows(bushy(100), Words(1))),
    "bushy-1k.opml": lambda: opml(rows(bushy(1000), Words(1))),
    "bushy-100k.opml": lambda: opml(rows(bushy(100_000), Words(1))),
    "bushy-1m.opml": lambda: opml(rows(bushy(1_000_000), Words(1))),
    "siblings-100k.opml": lambda: opml(rows([0] * 100_000, Words(2))),
    "records-100k.opml": lambda: opml(records(100_000, Words(7))),
    "levels-1000.opml": lambda: opml(rows([index % 1000 for index in range(100_000)], Words(3))),
    "rich-100k.opml": lambda: opml(rows(bushy(100_000), Words(4), is_rich=True)),
    "non-latin-100k.opml": lambda: opml(rows(bushy(100_000), Words(5, NON_LATIN))),
    "bushy-100k.json": lambda: nested_json(rows(bushy(100_000), Words(1))),
}


def write_missing(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, make in FILES.items():
        if not (folder / name).exists():
            (folder / name).write_text("".join(make()), "utf-8")
    if not (folder / "documents").exists():
        words = Words(6)
        for number in range(1000):
            path = folder / f"documents/part-{number // 50}/page-{number}.md"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(markdown(words)), "utf-8")


if __name__ == "__main__":
    write_missing(Path(sys.argv[1]))
