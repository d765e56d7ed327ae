"""The languages that the scan reads, each as a row of data."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

SHAPES = {
    "name": "identifier simple_identifier property_identifier field_identifier type_identifier package_identifier "
    "namespace_identifier private_property_identifier interpolated_identifier identifier_dollar_escaped name "
    "variable_name constant global_variable this self self_expression this_expression relative_scope super true false "
    "boolean boolean_literal none null nil null_literal undefined nullptr implicit_parameter predefined_type "
    "primitive_type",
    "field_of_self": "instance_variable class_variable",
    "number": "integer float number number_literal integer_literal real_literal int_literal float_literal preproc_arg "
    "decimal_integer_literal decimal_floating_point_literal",
    "string": "string concatenated_string template_string string_literal interpolated_string_expression "
    "interpreted_string_literal raw_string_literal line_string_literal multi_line_string_literal encapsed_string "
    "heredoc heredoc_body nowdoc nowdoc_body string_literal_single_quotes string_literal_double_quotes "
    "string_literal_single_quotes_multiple string_literal_double_quotes_multiple",
    "verbatim": "simple_symbol hash_key_symbol verbatim_string_literal token_tree",
    "first": "interpolation as_expression satisfies_expression type_cast_expression generic_name generic_type "
    "template_function generic_function type_assertion_expression",
    "last": "cast_expression try_expression type_conversion_expression reference_expression declaration_expression "
    "condition_clause",
    "member": "attribute member_expression field_access member_access_expression selector_expression field_expression "
    "navigation_expression scoped_identifier qualified_identifier qualified_name qualified_type scope_resolution "
    "scoped_type_identifier null_aware_member_expression nullsafe_member_access_expression method_reference "
    "class_constant_access_expression scoped_property_access_expression conditional_access_expression user_type "
    "directly_assignable_expression assignable_expression subscript subscript_expression array_access "
    "element_access_expression index_expression indexing_expression element_reference null_aware_index_expression",
    "call": "call call_expression new_expression method_invocation object_creation_expression invocation_expression "
    "implicit_object_creation_expression function_call_expression member_call_expression scoped_call_expression "
    "nullsafe_member_call_expression composite_literal struct_expression constructor_invocation macro_invocation "
    "const_object_expression annotation explicit_constructor_invocation",
    "element": "keyword_argument pair named_argument value_argument argument keyed_element field_initializer "
    "array_element_initializer pair_pattern element_value_pair initializer_pair jsx_attribute "
    "anonymous_object_member_declarator",
    "shorthand": "shorthand_property_identifier shorthand_property_identifier_pattern shorthand_field_initializer",
    "spread": "list_splat spread_element splat_argument variadic_unpacking",
    "keyword_spread": "dictionary_splat hash_splat_argument base_field_initializer",
    "collection": "dictionary object hash set_or_map_literal array_creation_expression object_pattern list array "
    "list_literal array_literal array_expression array_initializer literal_value initializer_list set "
    "initializer_expression anonymous_object_creation_expression array_pattern list_pattern",
    "alternating": "dictionary_literal",
    "tuple": "tuple expression_list pattern_list tuple_pattern tuple_expression left_assignment_list "
    "right_assignment_list multi_variable_declaration pattern structured_binding_declarator argument_list",
    "comprehension": "list_comprehension set_comprehension dictionary_comprehension generator_expression",
    "binary": "binary_expression binary_operator boolean_operator comparison_operator binary comparison_expression "
    "additive_expression multiplicative_expression conjunction_expression disjunction_expression elvis_expression "
    "equality_expression nil_coalescing_expression infix_expression relational_expression if_null_expression "
    "logical_and_expression logical_or_expression",
    "pattern_test": "is_pattern_expression",
    "unary": "unary_operator not_operator unary_expression prefix_expression prefix_unary_expression unary "
    "unary_op_expression postfix_expression",
    "choice": "conditional_expression ternary_expression conditional if_expression if_statement if unless elsif "
    "guard_statement elif_clause",
    "choice_after": "if_modifier unless_modifier",
    "assignment": "assignment assignment_expression augmented_assignment augmented_assignment_expression "
    "assignment_statement operator_assignment compound_assignment_expr named_expression object_assignment_pattern "
    "assignment_pattern field_initializer_assignment",
    "declarator": "variable_declarator init_declarator public_field_definition field_definition property_declaration "
    "const_spec var_spec short_var_declaration static_final_declaration initialized_identifier const_element "
    "initialized_variable_definition property_element let_declaration let_condition const_item static_item "
    "preproc_def enum_assignment",
    "declarations": "field_declaration local_variable_declaration constant_declaration declaration "
    "top_level_variable_declaration variable_declaration",
    "alias": "as_pattern",
    "loop": "for_statement for_in_statement for_in_clause enhanced_for_statement foreach_statement range_clause "
    "for_expression for_range_loop for",
    "function": "function_definition function_declaration method_definition method_declaration function_item method "
    "singleton_method generator_function_declaration local_function_statement local_function_declaration",
    "constructor": "constructor_declaration init_declaration secondary_constructor",
    "lambda": "lambda arrow_function function_expression lambda_expression lambda_literal func_literal do_block "
    "closure_expression anonymous_function",
    "decorated": "decorated_definition",
    "class": "class_definition class_declaration abstract_class_declaration class module object_declaration "
    "enum_declaration record_declaration struct_declaration interface_declaration class_specifier struct_specifier "
    "struct_item type_spec trait_declaration",
    "extension": "impl_item",
    "return": "return_statement return return_expression jump_expression control_transfer_statement yield",
    "block": "block statement_block statements statement_list compound_statement body_statement block_body then "
    "constructor_body program source_file compilation_unit translation_unit ERROR",
    "outer": "global_statement nonlocal_statement global_declaration",
    "import": "import_declaration import_header using_directive namespace_use_declaration use_declaration "
    "import_or_export",
    "nothing": "comment line_comment block_comment multiline_comment documentation_comment type_arguments "
    "type_argument_list type_parameters type_annotation package_clause package_declaration package_header text "
    "preproc_include jsx_text jsx_closing_element try_operator value_binding_pattern regex format_specifier "
    "interpolation_brace interpolation_format_clause mutable_specifier line_continuation type_alias_declaration",
}
"""How each kind of node in ast-grep's grammars is lowered. Any other kind is only searched for these."""


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    grammar: str
    """ast-grep's name for it."""
    suffixes: str
    family: str = ""
    """Languages that can use each other's definitions."""
    interpreters: str = ""
    """The programs that a script's first line may name."""
    imports: Literal["modules", "paths", "names"] = "names"
    """How another file's definition is reached: as in Python, as in JavaScript, or by its bare name."""
    has_implicit_self: bool = True
    """Whether a method sees its class's members by their bare names."""
    assignment_declares: bool = False
    returns_last_value: bool = False
    divides_wholly: bool = True
    """Whether 1 / 2 is 0."""
    implicit_parameter: str = ""
    shapes: Mapping[str, str] = field(default_factory=dict)
    """The kinds of node that it lowers otherwise than SHAPES says."""

    @property
    def kin(self) -> str:
        return self.family or self.name


_SCRIPT_SHAPES = {"import_statement": "script_import", "export_statement": "script_export"}


def _script(name: str, grammar: str, suffixes: str, interpreters: str = "") -> Language:
    return Language(
        name,
        grammar,
        suffixes,
        "JavaScript",
        interpreters,
        "paths",
        has_implicit_self=False,
        divides_wholly=False,
        shapes=_SCRIPT_SHAPES,
    )


PYTHON = Language(
    "Python",
    "python",
    ".py .pyw .ipynb",
    interpreters="python pypy uv",
    imports="modules",
    divides_wholly=False,
    has_implicit_self=False,
    assignment_declares=True,
    shapes={
        "module": "block",
        "import_statement": "python_import",
        "import_from_statement": "python_import",
        "conditional_expression": "choice_between",
    },
)
JAVASCRIPT = _script("JavaScript", "javascript", ".js .jsx .mjs .cjs", "node deno bun")
TYPESCRIPT = _script("TypeScript", "typescript", ".ts .mts .cts", "ts-node tsx")
PHP = Language(
    "PHP",
    "php",
    ".php .phtml",
    interpreters="php",
    divides_wholly=False,
    has_implicit_self=False,
    assignment_declares=True,
    shapes={"property_declaration": "declarations"},
)
SQL = Language("SQL", "", ".sql")
"""ast-grep has no grammar for it, so it is read as text."""

LANGUAGES = (
    PYTHON,
    JAVASCRIPT,
    TYPESCRIPT,
    _script("TypeScript", "tsx", ".tsx"),
    Language("Java", "java", ".java", "JVM"),
    Language(
        "Kotlin",
        "kotlin",
        ".kt .kts",
        "JVM",
        implicit_parameter="it",
        shapes={
            "variable_declaration": "first",
            "annotation": "last",
            "when_expression": "choice",
            "try_expression": "block",
        },
    ),
    Language("C#", "csharp", ".cs", shapes={"attribute": "call"}),
    Language("Go", "go", ".go", has_implicit_self=False),
    Language(
        "Swift", "swift", ".swift", returns_last_value=True, implicit_parameter="$0", shapes={"attribute": "nothing"}
    ),
    Language("Dart", "dart", ".dart", divides_wholly=False, shapes={"cascade_section": "cascade"}),
    PHP,
    Language(
        "Ruby",
        "ruby",
        ".rb .rake",
        interpreters="ruby",
        assignment_declares=True,
        returns_last_value=True,
        shapes={"block": "lambda", "call": "message"},
    ),
    Language("Rust", "rust", ".rs", has_implicit_self=False, returns_last_value=True, shapes={"attribute": "nothing"}),
    Language("C++", "cpp", ".cpp .cc .cxx .c .h .hpp .hh .hxx .cu .ino"),
    SQL,
)

TEMPLATE_SUFFIXES = (
    *(".vue", ".svelte", ".astro", ".html", ".htm", ".ejs", ".hbs", ".handlebars", ".erb", ".twig", ".jinja"),
    *(".jinja2", ".j2", ".njk", ".jsp", ".cshtml", ".razor", ".aspx", ".gohtml", ".tmpl"),
)
"""Files whose `<script>` elements are read."""

_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes.split()}
_BY_SUFFIX |= dict.fromkeys(TEMPLATE_SUFFIXES, JAVASCRIPT)
_BY_INTERPRETER = {program: language for language in LANGUAGES for program in language.interpreters.split()}


def suffix_of(file: str) -> str:
    return posixpath.splitext(file)[1].lower()


def language_of(file: str) -> Language | None:
    return _BY_SUFFIX.get(suffix_of(file))


def language_of_script(content: bytes) -> Language | None:
    """The language that a first line such as `#!/usr/bin/env python3` names."""
    if not content.startswith(b"#!"):
        return None
    programs = re.findall(r"[a-z][a-z-]*", content[:200].partition(b"\n")[0].decode(errors="replace"))
    return next((_BY_INTERPRETER[program] for program in programs if program in _BY_INTERPRETER), None)
