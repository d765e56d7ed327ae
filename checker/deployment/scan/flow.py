"""Where a value goes: the other expressions that stand for it."""

from collections.abc import Iterator

from checker.deployment.scan import idioms
from checker.deployment.scan.origins import Trail
from checker.deployment.scan.relations import argument_for
from checker.deployment.scan.resolver import Resolver
from checker.deployment.scan.scopes import Variable
from checker.deployment.scan.syntax import Form, Syntax
from checker.deployment.scan.vocabulary import fold

MAX_USES = 300


class Flow:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver

    def uses(self, node: Syntax) -> list[Syntax]:
        """The expressions at which a value stops being handed on as it is. Past the limit, all that are left."""
        reached, ends = [node], []
        for current in reached:
            onward = self._onward(current) if len(reached) < MAX_USES else None
            if onward is None:
                ends.append(current)
            else:
                reached += [later for later in dict.fromkeys(onward) if later not in reached]
        return ends

    def _onward(self, node: Syntax) -> list[Syntax] | None:
        """None where the value is used, or goes out of sight."""
        parent = node.parent
        if parent is None:
            return []
        match parent.form:
            case Form.ASSIGNMENT if not node.is_target:
                return self._assigned_to(parent.parts[0])
            case Form.FALLBACK:
                return [parent]
            case Form.CHOICE if parent.parts[0] is not node:
                return [parent]
            case Form.BLOCK:
                return [parent] if parent.parts[-1] is node else []
            case Form.FUNCTION | Form.CLASS:
                return []
            case Form.PARAMETER:
                return self.reads(parent.scope.variables[parent.text])
            case Form.RETURN if parent.scope.is_local:
                return self._resolver.relations.callers(parent.scope.node)[0] or None
            case Form.CALL if not node.called_by:
                return self._passed_to(parent, node)
            case Form.PAIR if parent.parent and parent.parent.form is Form.CALL:
                return self._passed_to(parent.parent, node)
        return None

    def _assigned_to(self, target: Syntax) -> list[Syntax] | None:
        holder = target.scope.module.holder_of(target)
        return self.reads(holder[0]) if holder and not holder[1] else None

    def _passed_to(self, call: Syntax, argument: Syntax) -> list[Syntax] | None:
        reads, is_taken = [], False
        for function in self._resolver.relations.targets(call):
            for parameter in function.parameters:
                if any(given is argument for given, _ in argument_for(call, function, parameter, ())):
                    holders = [parameter.scope, function.scope] if parameter.role else [parameter.scope]
                    variables = [
                        scope.variables[parameter.text] for scope in holders if parameter.text in scope.variables
                    ]
                    reads += [read for variable in variables for read in self.reads(variable)]
                    is_taken = True
        if is_taken:
            return reads
        return [call] if fold(call.name) in idioms.CONVERSIONS else None

    def reads(self, variable: Variable) -> list[Syntax]:
        return [
            mention
            for mention in self._mentions(variable)
            if not _is_written(mention) and self._is_of(mention, variable)
        ]

    def _mentions(self, variable: Variable) -> Iterator[Syntax]:
        scope = variable.scope
        modules = [scope.module]
        if not scope.is_local:
            modules = self._resolver.program.users_of(variable.name, scope.module, scope.node.text)[0]
        for module in modules:
            yield from module.mentions.get(variable.name, [])

    def _is_of(self, mention: Syntax, variable: Variable) -> bool:
        if mention.form is Form.NAME and (own := mention.scope.find(mention.text)):
            return own is variable
        if variable.scope.is_local:
            return False
        trail = Trail()
        self._resolver.origins(mention, trail=trail)
        return variable in trail.variables


def _is_written(mention: Syntax) -> bool:
    """Whether it is an assignment's target, or a part of one."""
    while mention.parent and mention.parent.form in (Form.LIST, Form.MAPPING, Form.PAIR):
        mention = mention.parent
    return mention.is_target
