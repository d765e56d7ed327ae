"""Which calls and requests are those of a catalogued matcher."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from checker.deployment.config.key_names import word_set
from checker.deployment.scan import idioms
from checker.deployment.scan.arguments import Arguments
from checker.deployment.scan.flow import Flow
from checker.deployment.scan.relations import invocation_of, name_of
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.scopes import Module
from checker.deployment.scan.survey import Survey, marks_of
from checker.deployment.scan.syntax import Form, Syntax, is_item
from checker.deployment.scan.vocabulary import fold, is_compound, speaks_of_matching, words
from checker.documents.vendor import KnownCall, KnownRequest, VendorDefault

_MAX_MAKERS = 6
_MAX_CHAINS = 40
_PLACEHOLDER = re.compile(r"\{\w{0,40}\}|%s")
_SERVERS = word_set("app router route bp blueprint server")
"""What a route of the application's own is registered on."""
_URL_BUILDERS = word_set("uri url format urljoin join sprintf parse create concat stringbuilder uribuilder")


@dataclass(frozen=True, eq=False)
class MatcherUse:
    node: Syntax
    """The call. For a function that is only handed on, or a path that no call is seen to use, the mention."""
    row: VendorDefault
    operation: KnownCall | KnownRequest
    makers: tuple[Syntax, ...] = ()
    """The calls that made the object whose method it is."""

    @property
    def name(self) -> str:
        known = self.operation
        if isinstance(known, KnownRequest):
            return known.path
        module = known.modules[0] if known.modules else ""
        owner = known.client or (module.rpartition(".")[2] if re.fullmatch(r"[\w.]+", module) else "")
        return f"{owner}.{known.function}" if owner and not known.method else known.function


class Chain(NamedTuple):
    """How a function was come by, such as `boto3.client().compare_faces`."""

    root: Form
    names: tuple[str, ...]
    makers: tuple[Syntax, ...] = ()


class Matchers:
    def __init__(
        self, rows: Sequence[VendorDefault], survey: Survey, resolver: Resolver, flow: Flow, arguments: Arguments
    ) -> None:
        self._survey, self._resolver, self._flow, self._arguments = survey, resolver, flow, arguments
        self._marks = {id(row): marks_of(row) for row in rows}
        self._rows = rows
        self._calls: dict[str, list[tuple[VendorDefault, KnownCall]]] = {}
        self._builders: dict[str, tuple[VendorDefault, KnownCall]] = {}
        for row in rows:
            for known in row.calls:
                self._calls.setdefault(fold(known.function), []).append((row, known))
                self._builders |= {fold(builder): (row, known) for builder in known.builders}
        self._requests = [(row, known, _path_pattern(known.path)) for row in rows for known in row.requests]
        self._by_module: dict[Module, list[MatcherUse]] = {}
        self._by_call: dict[Syntax, MatcherUse] = {}

    def rows_marked_in(self, file: str) -> list[VendorDefault]:
        marks = self._survey.glance(file).marks
        return [row for row in self._rows if not marks.isdisjoint(self._marks[id(row)])] if marks else []

    def rows_used_in(self, files: Iterable[str]) -> list[VendorDefault]:
        return [row for file in files for row in self.rows_marked_in(file) if self._is_used_in(row, file)]

    @cached_property
    def rows_used_anywhere(self) -> list[VendorDefault]:
        return list({id(row): row for row in self.rows_used_in(self._resolver.program.sources.languages)}.values())

    def _is_used_in(self, row: VendorDefault, file: str) -> bool:
        """Applications give their own modules such names as `face_recognition`, so that one has to be imported."""
        libraries = [
            mark
            for mark in row.marks
            if speaks_of_matching(mark.encode()) and any(mark in call.modules for call in row.calls)
        ]
        content = self._resolver.program.sources.read(file)
        return not libraries or any(
            re.search(rb"(?:import|from) %s\b" % re.escape(name.encode()), content) for name in libraries
        )

    def _is_marked(self, row: VendorDefault, file: str, *, or_linked: bool = True) -> bool:
        if not self._marks[id(row)].isdisjoint(self._survey.glance(file).marks):
            return True
        return or_linked and not self._marks[id(row)].isdisjoint(self._survey.marks_near(file))

    def use_at(self, call: Syntax) -> MatcherUse | None:
        self.uses_in(call.scope.module)
        return self._by_call.get(call)

    def uses_in(self, module: Module) -> list[MatcherUse]:
        """The uses that start at a mention in a module. One may lie in another file, to which a function is handed."""
        if module not in self._by_module:
            self._by_module[module] = []
            uses = [*self._called(module), *self._requested(module)]
            uses += self._built(module, uses)
            places = {(use.node.scope, use.node.line, use.node.column, use.name): use for use in reversed(uses)}
            self._by_module[module] = list(places.values())
            self._by_call |= {use.node: use for use in uses}
            for use in uses:  # A runner's call, or a command that is sent, gives the matcher's result.
                if use.node.parent and use.node.parent.form is Form.CALL and use.node.parent.name == "send":
                    self._by_call[use.node.parent] = use
                elif use.node.form is Form.CALL and (runner := use.node.parts[0].parent) and runner.form is Form.CALL:
                    self._by_call[runner] = use
        return self._by_module[module]

    # Calls

    def _called(self, module: Module) -> Iterator[MatcherUse]:
        for name in [name for name in module.mentions if fold(name) in self._calls]:
            for mention in module.mentions[name]:
                if call := invocation_of(mention):
                    yield from self._recognised(call, call.parts[0])
                elif not mention.is_target and (mention.form is Form.MEMBER or mention.scope.find(name)):
                    yield from self._handed_on(mention)

    def _handed_on(self, mention: Syntax) -> Iterator[MatcherUse]:
        """A function that is used as a value is a site where it is called, or else where it is handed over."""
        for use in self._recognised(mention, mention):
            is_ruby_call = mention.scope.module.language.name == "Ruby"
            for end in [] if is_ruby_call else self._flow.uses(mention):
                parent = end.parent
                if call := invocation_of(end):
                    yield MatcherUse(call, use.row, use.operation, use.makers)
                elif (
                    parent
                    and parent.form in (Form.CALL, Form.PAIR, Form.LIST, Form.RETURN)
                    and not idioms.is_only_logged(end)
                ):
                    yield MatcherUse(end, use.row, use.operation, use.makers)

    def _recognised(self, node: Syntax, function: Syntax) -> Iterator[MatcherUse]:
        chains = self.chains(function)
        for row, known in self._calls[fold(function.name)]:
            chain = next((chain for chain in chains if self._leads_to(chain, row, known, node)), None)
            if chain or (node is not function and self._is_known_by_name(node, chains, row, known)):
                yield MatcherUse(node, row, known, chain.makers if chain else ())
                return

    def chains(self, node: Syntax, depth: int = 0) -> list[Chain]:
        chains = []
        for origin in self._resolver.origins(node):
            start = origin.node
            steps = tuple(step for step in origin.path if not is_item(step) and step != "default")
            if start.form is Form.CALL and depth < _MAX_MAKERS:
                for maker in self.chains(start.parts[0], depth + 1):
                    chains.append(Chain(maker.root, (*maker.names, *steps), (*maker.makers, start)))
            elif start.form is Form.IMPORT:
                chains.append(Chain(Form.IMPORT, (start.text, *steps)))
            elif start.form is not Form.NULL and (steps or start.form is not Form.CLASS or not depth):
                is_own = start.form in (Form.FUNCTION, Form.CLASS) and not steps
                chains.append(Chain(Form.FUNCTION if is_own else start.form, (start.text, *steps)))
            if len(chains) > _MAX_CHAINS:
                break
        return chains

    def _leads_to(self, chain: Chain, row: VendorDefault, known: KnownCall, node: Syntax) -> bool:
        module = node.scope.module
        if chain.root is Form.FUNCTION or fold(chain.names[-1]) != fold(known.function):
            return False
        holder = ".".join(chain.names[:-1]).replace("::", ".")
        is_named = chain.root is Form.IMPORT or (chain.root is Form.NAME and module.language.imports != "modules")
        if known.client and self._is_client(chain, known.client):
            return True
        is_imported_from_vendor = chain.root is Form.IMPORT and any(
            mark in chain.names[0].lower() for mark in self._marks[id(row)]
        )
        if known.marked and is_imported_from_vendor and not chain.makers and not chain.names[0].startswith("."):
            return True
        if known.made_by and not {fold(name) for name in known.made_by}.isdisjoint(map(fold, chain.names[:-1])):
            files = [module.file, *(maker.scope.module.file for maker in chain.makers)]
            return any(self._is_marked(row, file) for file in files)
        if not known.method:
            return is_named and holder in known.modules
        if is_named:
            return any(f"{holder}.".startswith(f"{name}.") for name in known.modules)
        is_handed_in = chain.root in (Form.PARAMETER, Form.CLASS, Form.SELF) and not chain.makers
        return is_handed_in and is_compound(known.function) and imports_any(module, known.modules)

    def _is_client(self, chain: Chain, client: str) -> bool:
        for maker in chain.makers:
            names = maker.positional[:1] + maker.keywords("service_name")
            if any(self._resolver.text_of(name) == client for name in names):
                return True
        return False

    def _is_known_by_name(self, call: Syntax, chains: list[Chain], row: VendorDefault, known: KnownCall) -> bool:
        module = call.scope.module
        keywords = {
            part.text for argument in call.arguments for part in (argument, *argument.parts) if part.form is Form.PAIR
        }
        is_own = bool(chains) and all(chain.root is Form.FUNCTION for chain in chains)
        if known.keywords and not is_own:
            is_spelt_alike = set(map(fold, keywords)).issuperset(map(fold, known.keywords))
            if keywords.issuperset(known.keywords) or (is_spelt_alike and len(known.keywords) > 1):
                return True
        if not known.marked or any(chain.root is Form.FUNCTION for chain in chains):
            return False
        if known.client and module.language.name == "Python" and call.positional:  # boto3 takes only keywords.
            return False
        is_common = not is_compound(known.function)
        if not self._is_marked(row, module.file):
            return False
        names_vendor = any(mark in ".".join(chain.names).lower() for chain in chains for mark in self._marks[id(row)])
        if is_common and not (names_vendor or any("face" in words(name) for chain in chains for name in chain.names)):
            return self._is_marked(row, module.file, or_linked=False) and all(
                chain.root is not Form.IMPORT for chain in chains
            )
        is_typed = names_vendor and any(chain.root is Form.IMPORT for chain in chains)
        return is_typed or not self._may_be_wrapper(call)

    def _may_be_wrapper(self, call: Syntax) -> bool:
        """Whether the application has a function of this name, other than the one that makes the call."""
        if name_of(call.scope.function.node) == call.name or any(self._builder_in(node) for node in call.walk()):
            return False
        return bool(self._resolver.relations.functions_named(call.name, call))

    # Builders

    def _builder_in(self, call: Syntax) -> tuple[VendorDefault, KnownCall] | None:
        if call.form is not Form.CALL:
            return None
        receiver = call.receiver
        return self._builders.get(fold(call.name)) or (
            self._builders.get(fold(receiver.name)) if receiver and receiver.form is not Form.CALL else None
        )

    def _built(self, module: Module, uses: list[MatcherUse]) -> Iterator[MatcherUse]:
        """The requests that are built and that no recognised call takes."""
        if not any(fold(name) in self._builders for name in module.mentions):
            return
        calls = [use.node for use in uses if use.node.form is Form.CALL]
        taken = {
            node for call in calls for region in self._arguments.request_of(call).regions for node in region.walk()
        }
        for call in module.nodes[Form.CALL]:
            built = self._builder_in(call)
            if built and call not in taken and self._is_marked(built[0], module.file):
                ends = (
                    end.parent for end in self._flow.uses(call) if end.parent and end.parent.scope.module is not module
                )
                is_taken_elsewhere = any(end.form is Form.CALL and self.use_at(end) for end in ends)
                if not is_taken_elsewhere and not self._resolver.relations.callees(call):
                    taken.update(node for region in self._arguments.request_of(call).regions for node in region.walk())
                    yield MatcherUse(call, *built)

    # Requests

    def _requested(self, module: Module) -> Iterator[MatcherUse]:
        for node in (*module.nodes[Form.TEMPLATE], *module.nodes[Form.TEXT]):
            is_piece = node.parent is not None and node.parent.form is Form.TEMPLATE
            text = "" if is_piece else _shape_of(node)
            if not text or len(text) > 500 or " " in text.strip():
                continue
            for row, known, pattern in self._requests:
                if pattern.search(text) and self._is_requested(node, text, row, known):
                    senders = self._stub_callers(node, known) or self._senders(node)
                    yield from (MatcherUse(sender, row, known) for sender in senders)
                    break

    def _is_requested(self, node: Syntax, text: str, row: VendorDefault, known: KnownRequest) -> bool:
        if not known.marked:
            return True
        if not self._is_marked(
            row, node.scope.module.file, or_linked=known.path.count("/") > 1 or text.startswith("*")
        ):
            return False
        return "/" in text or "*" in text

    def _stub_callers(self, url: Syntax, known: KnownRequest) -> list[Syntax]:
        """Retrofit, Feign and their like make a function of a path, under an annotation or a key of the path's name."""
        relations = self._resolver.relations
        for holder in url.ancestors():
            if holder.form is Form.BLOCK:
                break
            if holder.form is Form.FUNCTION and holder.text and not holder.scope.module.inner[holder].returns:
                return relations.callers(holder)[0]
            is_action = holder.form is Form.PAIR and holder.parts[0].form is Form.MAPPING
            if is_action and known.path.lower().endswith(f"/{holder.text.lower()}"):
                return relations.calls_named(holder.text, holder)[0]
        return []

    def _senders(self, url: Syntax, depth: int = 0) -> list[Syntax]:
        """The calls that a URL is handed to."""
        senders = []
        for end in self._flow.uses(url) or ([url] if not depth else []):
            call = next((node for node in end.ancestors() if node.form in (Form.CALL, Form.FUNCTION, Form.BLOCK)), None)
            if idioms.is_only_logged(end) or (end.parent and end.parent.form is Form.EQUALITY):
                continue
            if end.parent and end.parent.form in (Form.TEMPLATE, Form.ARITHMETIC) and depth < _MAX_MAKERS:
                senders += self._senders(end.parent, depth + 1)
            elif call is None or call.form is not Form.CALL:
                senders.append(end)
            elif fold(call.name) in _URL_BUILDERS and depth < _MAX_MAKERS:
                senders += self._senders(call, depth + 1)
            elif not _registers_route(call):
                senders.append(call)
        is_in_helper = any(sender.scope.function is not url.scope.function for sender in senders)
        if is_in_helper and url.parent and url.parent.form is Form.CALL:  # The helper sends other requests too.
            return [url.parent]
        return list(dict.fromkeys(senders))


def _registers_route(call: Syntax) -> bool:
    receiver = call.receiver
    if call.name.endswith("Mapping"):
        return "FeignClient" not in call.scope.module.mentions
    is_on_server = receiver is not None and not words(receiver.name).isdisjoint(_SERVERS)
    return is_on_server or fold(call.name) in (
        "route",
        "path",
        "httppost",
        "handlefunc",
        "navigate",
        "redirect",
        "push",
    )


def _shape_of(text: Syntax) -> str:
    """A text, with a star for each piece that is filled in."""
    if text.form is Form.TEMPLATE:
        return "".join(map(_shape_of, text.parts))
    return _PLACEHOLDER.sub("*", text.text) if text.form is Form.TEXT else "*"


def _path_pattern(path: str) -> re.Pattern[str]:
    steps = re.escape(path.strip("/")).replace(r"\*", "[^/]+")
    return re.compile(rf"(?:^|[/*]){steps}/?(?:$|[?*])", re.IGNORECASE)


def imports_any(module: Module, libraries: Sequence[str]) -> bool:
    packages = {library.partition(".")[0] for library in libraries}
    return any(node.text.partition(".")[0] in packages for node in module.nodes[Form.IMPORT])
