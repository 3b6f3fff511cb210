"""What a style sheet, script or template uses that iOS 16.4 lacks, by MDN's data."""

import json
import re

import tinycss2

OLDEST_IOS = (16, 4)


def _is_supported(feature):
    """Partial support counts: MDN gives it for quirks as small as a missing focus ring."""

    def version(text):
        return tuple(map(int, text.lstrip("≤").split("."))) if text[-1].isdigit() else (999,)

    statements = feature["__compat"]["support"]["safari_ios"]
    return any(
        each["version_added"]
        and version(each["version_added"]) <= OLDEST_IOS
        and version(each.get("version_removed", "never")) > OLDEST_IOS
        and not {"prefix", "alternative_name", "flags"} & each.keys()
        for each in (statements if isinstance(statements, list) else [statements])
    )


def _features(tree):
    """Each feature under a node of the data, at any depth, with its name."""
    for name, node in tree.items():
        if name != "__compat":
            if "__compat" in node:
                yield name, node
            yield from _features(node)


def _lacking(features):
    """The names under which no feature is supported."""
    verdicts = [(name, _is_supported(node)) for name, node in features if "__compat" in node]
    return {name for name, _ in verdicts} - {name for name, supported in verdicts if supported}


def _tokens(values):
    for token in values:
        yield token
        yield from _tokens(getattr(token, "arguments", None) or getattr(token, "content", []))


class OldSafari:
    """Each `in_…` method gives the names of what this browser lacks in a text."""

    def __init__(self, data_file):
        data = json.loads(data_file.read_bytes())
        self._css, self._html, api = data["css"], data["html"], data["api"]
        self._functions_and_units = _lacking(_features(self._css["types"]))
        self._selectors = _lacking(self._css["selectors"].items())
        self._at_rules = _lacking(self._css["at-rules"].items())
        self._media = _lacking(_features(self._css["at-rules"]["media"]))
        self._globals = _lacking([*api.items(), *_features(api["Window"])])
        # A member is known by its name alone, so those of absent interfaces would be mere words.
        present = [node for node in api.values() if _is_supported(node)]
        members = [
            (name.removesuffix("_static"), member)
            for node in (*present, *data["javascript"]["builtins"].values())
            for name, member in node.items()
            if name != "__compat"
        ]
        self._members = _lacking(members)
        self._statics = {
            f"{name}.{member.removesuffix('_static')}"
            for name, node in (*api.items(), *data["javascript"]["builtins"].items())
            for member in _lacking(_features(node))
        }

    def in_script(self, source):
        """TypeScript's target and `lib`, both ES2023, hold the language itself."""
        code = re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*", "", source)
        events = re.findall(r'(?:addEventListener\(\s*"|\bon)([a-z]+)\b', code)
        code = re.sub(r'"[^"\n]*"', '""', code)
        # `thing?.()` and `thing?.more` have allowed for its absence.
        members = re.findall(r"\.([a-z]+[A-Z]\w*)\b(?!\?\.)", code)
        names = re.findall(r"(?<![\w.])(?:new ([A-Z]\w+)|([A-Z]\w+)\.|([a-z]+[A-Z]\w+)\()", code)
        return (
            ({f"{event}_event" for event in events} | {*members}) & self._members
            | {"".join(groups) for groups in names} & self._globals
            | {*re.findall(r"\b[A-Z]\w+\.\w+\b(?!\?\.)", code)} & self._statics
        )

    def in_template(self, source):
        elements = self._html["elements"]
        found = set()
        for tag, inside in re.findall(r"<([a-z]\w*)([^>]*)>", source):
            known = {**self._html["global_attributes"], **elements.get(tag, {})}
            names = re.findall(r"[\w-]+", re.sub(r'"[^"]*"|\{[{%].*?[%}]\}', "", inside))
            found |= _lacking((name, known[name]) for name in names if name in known)
            found |= _lacking([(tag, elements[tag])] if tag in elements else [])
        return found

    def in_styles(self, source):
        return set(self._in_block(source))

    def _in_block(self, content, *, in_rule=False):
        nodes = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
        declared = set()
        for node in nodes:
            if node.type == "declaration":
                # A fallback comes first: the same property, or its prefixed form.
                if not {node.lower_name, f"-webkit-{node.lower_name}"} & declared:
                    yield from self._in_declaration(node.lower_name, node.value)
                declared.add(node.lower_name)
                continue
            if in_rule:
                yield "nesting"
            prelude = tinycss2.serialize(node.prelude)
            if node.type == "qualified-rule":
                yield from {*re.findall(r":([\w-]+)", prelude)} & self._selectors
                yield from self._in_block(node.content, in_rule=True)
            elif node.lower_at_keyword != "supports":
                yield from {node.lower_at_keyword} & self._at_rules
                yield from {*re.findall(r"\(([\w-]+)", prelude)} & self._media
                yield from self._in_block(node.content or [])

    def _in_declaration(self, name, value):
        known = self._css["properties"].get(name, {})
        if known and not _is_supported(known):
            yield name
        for token in _tokens(value):
            if token.type == "ident" and token.value in known:
                yield from _lacking([(f"{name}: {token.value}", known[token.value])])
            elif token.type == "function":
                yield from {token.lower_name} & self._functions_and_units
                if token.arguments[:1] and getattr(token.arguments[0], "value", "") == "from":
                    yield "relative colour"
            elif token.type == "dimension":
                yield from {token.lower_unit} & self._functions_and_units
            elif name == "content" and token == "/":
                yield "content: alternative text"
