"""Python source to a syntax tree, and the literals in it."""

import ast
import warnings

from checker.deployment.config.nodes import ConfigError

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)

_CONVERSIONS = {"float", "str", "Decimal", "Field", "field"}


def parse(source: str | bytes) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except SyntaxError as error:
        reason = f"is not valid in the Python that runs agcheck: {error.msg}"
        raise ConfigError(reason, max(1, error.lineno or 1), max(1, error.offset or 1)) from None
    except ValueError:
        raise ConfigError("is not Python source text") from None
    except (RecursionError, MemoryError):
        raise ConfigError("nests deeper than Python can parse") from None


def last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def literal(node: ast.expr) -> str | None:
    """The text of a constant, bare or as in `Decimal("0.41")`. It is empty for None; anything else has none."""
    if isinstance(node, ast.Call) and last_name(node.func) in _CONVERSIONS:
        given = node.args or [keyword.value for keyword in node.keywords if keyword.arg == "default"]
        return literal(given[0]) if len(given) == 1 else None
    sign = ""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.UAdd):
        sign, node = "-" * isinstance(node.op, ast.USub), node.operand
    if not isinstance(node, ast.Constant) or (isinstance(node.value, int) and node.value.bit_length() > 256):
        return None
    return "" if node.value is None else f"{sign}{node.value!s}"
