"""Fill a language's sentences with values.

In a sentence, `{name}` is text, `{name:rate}` a number in one of the formats of numbers.py, and `{name|is|are}` a
choice by whether that number is 1. `**strong**`, `` `code` `` and `^^aside^^` mark spans, and `{{` is a brace.
`{~은}` is the form of that Korean particle which suits what stands before it.
Every sentence also has the fields of units.py. Values are never read for any of this, so a label
stays as it was typed.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import cache
from typing import Any

from msgspec.structs import replace

from reportgen.document import released
from reportgen.document.korean import particle_after
from reportgen.document.numbers import TAKE_NEAR, Near, formats
from reportgen.document.spans import Phrase, Ratio, Span, Text, join, literal, plain
from reportgen.document.translation import translated
from reportgen.document.units import Naming, unit_fields
from reportgen.document.wording import wording
from reportgen.document.wording_syntax import FORMAL, MARKS, PARTICLE, QUOTED, TOKEN, SentenceField, fields, sentences
from reportgen.message import Message
from reportgen.settings import Decimals, Unit
from reportgen.settings.syntax import shortened, suggestion

__all__ = ["Words", "sentences"]

LONGEST_LIST = 6


def _merged(spans: Iterable[Span | Ratio]) -> Text:
    """Neighbours of one style become one span, which keeps the markup of every format small."""
    merged: list[Span | Ratio] = []
    for span in spans:
        last = merged[-1] if merged else None
        if isinstance(last, Span) and isinstance(span, Span) and replace(last, text=span.text) == span:
            merged[-1] = replace(last, text=last.text + span.text)
        else:
            merged.append(span)
    return tuple(merged)


def _formal(entries: dict[str, Any]) -> dict[str, Any]:
    return entries | {key.removeprefix(FORMAL): entry for key, entry in entries.items() if key.startswith(FORMAL)}


def _is_text(value: Any) -> bool:
    return isinstance(value, tuple) and all(isinstance(span, Span | Ratio) for span in value)


@cache
def _with_endings(sentence: str, endings: str) -> str:
    """Make the swaps in `endings`, written `old=new, old=new`. Of two that overlap, the first to start wins."""
    for_old = {old.strip(): new for old, _, new in (pair.partition("=") for pair in endings.split(",")) if new}
    found = sorted((old for old in for_old if old and old in sentence), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, found)), lambda old: for_old[old[0]], sentence) if found else sentence


@cache
def _forms(sentence: str) -> dict[str, str]:
    """The format of each value that the sentence uses in one way only."""
    used = fields(sentence)
    return {f.name: f.form for f in used if all(o.form == f.form and not o.choices for o in used if o.name == f.name)}


class Words:
    """`words("verdict.kappa", band=..., kappa=0.756)` gives that sentence as spans."""

    def __init__(
        self, language: str, decimals: Decimals, formal: bool = False, unit: str | Unit | Naming | None = None
    ) -> None:
        """With `formal`, a sentence under `formal.KEY` takes the place of KEY's, and all get `formal-endings`."""
        base, self._sentences, self._places, _ = wording(language)
        self._language, self._built_in = language, sentences(base)
        if formal:
            self._sentences, self._built_in = _formal(self._sentences), _formal(self._built_in)
            self._places = _formal(self._places)
        self._endings = self._sentences["formal-endings"].strip() if formal else ""
        self._formats = formats(decimals, self._sentences["common.to"])
        naming = unit if isinstance(unit, Naming) else Naming(unit)
        self._unit, self._columns = unit_fields(naming, base, self._sentences), naming.columns

    def for_a_paper(self) -> "Words":
        """The same sentences with `formal-endings`, for a paragraph that borrows them from the rest of the report."""
        words = copy(self)
        words._endings = self._sentences["formal-endings"].strip()
        return words

    def __contains__(self, key: str) -> bool:
        return key in self._sentences

    def __call__(self, key: str, /, **values: Any) -> Text:
        sentence, values = self.sentence(key), self._unit | values
        if key in self._places and not self._can_fill(key, values):
            sentence = _with_endings(self._built_in.get(key, ""), self._endings)
        values = self._told_apart(sentence, values) if len(values) > len(self._unit) + 1 else values
        spans: list[Span | Ratio] = []
        style: dict[str, Any] = {}
        for index, token in enumerate(TOKEN.split(sentence)):
            if index % 2 and token in MARKS:
                if not style.pop(MARKS[token], False):
                    style[MARKS[token]] = True
            elif token in ("{{", "}}"):
                spans.append(Span(token[0], **style))
            elif particle := PARTICLE.fullmatch(token):
                spans.append(Span(particle_after(plain(tuple(spans)), particle[1]), **style))
            elif token:
                text = self._field(SentenceField.of(token), values) if index % 2 else literal(token)
                spans += (replace(span, **style) if style and isinstance(span, Span) else span for span in text)
        return _merged(spans)

    def sentence(self, key: str) -> str:
        """As it stands before it is filled."""
        if key not in self._sentences:  # As for a glossary entry of the user's own that lacks a part.
            for sibling, place in self._places.items():
                if sibling.rpartition(".")[0] == key.rpartition(".")[0]:
                    raise place.mistake(Message("errors.wording.needs", name=key))
        return _with_endings(self._sentences[key], self._endings) if self._endings else self._sentences[key]

    def plain(self, key: str, /, **values: Any) -> str:
        return plain(self(key, **values))

    def keys(self, group: str) -> list[str]:
        """The keys directly under a top-level group, in the file's order."""
        return list(dict.fromkeys(key.split(".")[1] for key in self._sentences if key.startswith(f"{group}.")))

    def names(self, key: str) -> list[str]:
        """An optional entry that holds other keys, separated by spaces."""
        return self._sentences.get(key, "").split()

    def number(self, value: Any, form: str) -> str:
        return self._formats[form](value)

    def text(self, value: Any, form: str = "") -> Text:
        """Any value as spans. A list is joined with the language's "and", and cut short if it is long."""
        if isinstance(value, list):
            return self._list([self.text(item, form) for item in value])
        if isinstance(value, Phrase):
            return self(value.key, **value.values)
        if form == QUOTED:
            return (Span("‘"), *self.text(value), Span("’"))
        if isinstance(value, Message):
            return literal(translated(value, self._language))
        if isinstance(value, str):
            return literal(self._columns.get(value, value))
        if isinstance(value, Ratio):
            return (value,)
        if value is None:
            return self("common.undefined")
        return literal(self.number(value, form)) if form else tuple(value)

    def _told_apart(self, sentence: str, values: dict[str, Any]) -> dict[str, Any]:
        """Figures of one sentence that differ get the places to show it."""
        forms = _forms(sentence).items()
        figures = {name: figure for name, form in forms if (figure := self._figure(values.get(name), form))}
        apart = dict(values)
        for name, (form, near) in figures.items():
            others = [other.value for key, (its, other) in figures.items() if its == form and key != name]
            if others:
                beside, given = near._replace(others=[*near.others, *others]), values[name]
                apart[name] = Phrase(given.key, {"value": beside}) if isinstance(given, Phrase) else beside
        return apart

    def _figure(self, value: Any, form: str) -> tuple[str, Near] | None:
        """A number and its format, whether it is given as such or as a phrase that only formats it."""
        if isinstance(value, Phrase) and value.values.keys() == {"value"}:
            value, form = value.values["value"], _forms(self.sentence(value.key)).get("value", "")
        if form in TAKE_NEAR and isinstance(value, Near | int | float | Fraction):
            return form, value if isinstance(value, Near) else Near(value)
        return None

    def _can_fill(self, key: str, values: Mapping[str, Any]) -> bool:
        """False for a user's sentence that suited an earlier release. One that never did is an error."""
        unfit = [field for field in fields(self._sentences[key]) if not self._fits(field, values)]
        for field in unfit:
            if not released.had_field(key, field):
                written = shortened(f"{field.name}:{field.form}".rstrip(":"))
                raise self._places[key].mistake(
                    Message("errors.wording.cannot-fill", field=written, remedy=self._remedy(key, field.name, values))
                )
        return not unfit

    def _fits(self, field: SentenceField, values: Mapping[str, Any]) -> bool:
        if field.name in values and not (
            field.form not in ("", QUOTED) and _is_text(values[field.name]) and not field.choices
        ):
            with suppress(TypeError, ValueError, LookupError, AttributeError):
                return _is_text(self._field(field, values))
        return False

    def _remedy(self, key: str, name: str, values: Mapping[str, Any]) -> str:
        if name not in values:
            own = [value for value in values if value not in self._unit]
            return suggestion(name, own) if own else Message("errors.wording.no-values")
        built_in = fields(self._built_in.get(key, ""))
        usual = [field.form for field in built_in if field.name == name and not field.choices]
        forms = (form for form in (*usual, "", *self._formats) if self._fits(SentenceField(name, form, []), values))
        written = f"{name}:{next(forms, '')}".rstrip(":")
        return Message("errors.wording.unsuited-format", field=written)

    def _field(self, field: SentenceField, values: Mapping[str, Any]) -> Text:
        name, form, choices = field
        value = values[name]
        if choices:
            word = choices[0 if (len(value) if isinstance(value, list) else value) == 1 else -1]
            return literal(self._unit.get(word, word))
        return self.text(value, form)

    def _list(self, items: list[Text]) -> Text:
        if len(items) > LONGEST_LIST:
            shown = LONGEST_LIST - 1
            return self("common.and-more", items=join(items[:shown], ", "), more=len(items) - shown)
        if len(items) > 1:
            return self("common.and", items=join(items[:-1], ", "), last=items[-1])
        return items[0] if items else ()
