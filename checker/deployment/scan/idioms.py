"""Calls that every language has, through which a value passes unchanged. Names are folded."""

from checker.deployment.config.key_names import word_set
from checker.deployment.scan.syntax import Form, Syntax
from checker.deployment.scan.vocabulary import LOGGING, fold, words

CONVERSIONS = word_set(
    "float double number decimal bigdecimal str string parsefloat parsedouble parse tryparse valueof tofloat todouble "
    "tosingle tof tod floatvalue doublevalue floatval float32 float64 cgfloat nsnumber staticcast atof stof stod some "
    "ok unwrap expect promise json stringify dumps loads jsonencode jsondecode serializeobject freeze field item "
    "tensor cpu numpy detach clone copy deepcopy dict strip trim tostring lazy resolve toh todict asref ptr"
)
"""These give their first argument, or failing that their receiver."""
LOOKUPS = word_set(
    "get getenv lookupenv env envvar var config fetch getproperty getenvironmentvariable getvalue getsection "
    "getordefault getorthrow getfloat getfloat64 getdouble getint getstring getnumber optdouble getattr dig pop "
    "fromenvironment getitem getparameter input query getasdouble"
)
"""These give what is at the key in their first argument, or else their second."""
FALLBACKS = word_set("unwrapor orelse getorelse unwraporelse orelseget getvalueordefault")
"""These give their receiver, or else their argument."""
PICKS = word_set(
    "min max amin amax nanmin nanmax first last find next reduce maxornull minornull maxby minby maxbyornull "
    "minbyornull firstornull firstordefault single get at pop findfirst front"
)
"""These give one item of their only argument, or of their receiver."""
REARRANGEMENTS = word_set(
    "sorted sort sortby sortedby sortedbydescending orderby orderbydescending reversed reverse filter where select "
    "slice take list tolist toarray toa array asarray values flatten ravel squeeze stream iter intoiter collect all "
    "tuple head"
)
"""These give the same items."""
MAPS = word_set("map select flatmap maptodouble mapvalues then")
"""These give what their callback returns."""
WHOLE_CALLBACKS = word_set("then let takeif takeunless also apply subscribe success addonsuccesslistener tap pipe")
"""These hand their receiver to a callback. Any other method hands over its items."""
RUNNERS = word_set("partial submit map tothread runinexecutor runinthreadpool runsync")
"""These are handed a function, and then its arguments."""
_LOGGERS = word_set("log logger logging console")
_LEVELS = word_set("trace debug info warn warning error loginformation logwarning logdebug d i w")


def is_logging(call: Syntax) -> bool:
    receiver = call.receiver
    if receiver is not None and receiver.name:
        return fold(call.name) in ("println", "printf", "writeline") or not LOGGING.isdisjoint(words(receiver.name))
    return fold(call.name) in LOGGING


def is_only_logged(node: Syntax) -> bool:
    for ancestor in node.ancestors():
        if ancestor.form is Form.FUNCTION:
            return False
        if ancestor.form is Form.CALL and is_logging(ancestor):
            return True
    return False


def only_guards_a_log(condition: Syntax) -> bool:
    """As in `if distance > 0.5: log.warning("close call")`. A small program may well decide by what it prints."""
    choice = condition.parent
    if choice is None or choice.form is not Form.CHOICE or choice.parts[:-1] != [condition]:
        return False
    body = choice.parts[-1]
    statements = body.parts if body.form is Form.BLOCK else [body]
    return bool(statements) and all(_is_to_a_logger(statement) for statement in statements)


def _is_to_a_logger(statement: Syntax) -> bool:
    receiver = statement.receiver if statement.form is Form.CALL else None
    return receiver is not None and not _LOGGERS.isdisjoint(words(receiver.name)) and fold(statement.name) in _LEVELS
