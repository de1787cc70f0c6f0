"""What every public method does: checks its arguments' types, and spells its result out."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache, wraps
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import (
    Any,
    ParamSpec,
    TypeVar,
    Union,
    Unpack,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from solver.errors import SolverError, UsageError
from solver.language import Language
from solver.messages import Message, Option
from solver.messages.options import Say

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_WRONG = object()
# NumPy's numbers count as numbers, and anything has a truth value.
_ACCEPTED = {int: Integral, float: Real, bool: object, Any: object}


def public(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """An argument that is not of its annotated type raises UsageError.

    Inside the package a word has one character for each tile. If the method's object has a
    `_written_in` language, the words in its result or its error leave in their real spelling.
    """
    signature_of = cache(lambda: inspect.signature(method))

    @wraps(method)
    def checked(*arguments: Any, **keywords: Any) -> Any:
        signature = signature_of()
        bound = signature.bind(*arguments, **keywords)
        for name, value in bound.arguments.items():
            annotation = signature.parameters[name].annotation
            if get_origin(annotation) is Unpack:
                bound.arguments[name] = _checked_options(value, *get_args(annotation))
            else:
                bound.arguments[name] = _checked(name, value, annotation)
        try:
            result = method(*bound.args, **bound.kwargs)
        except SolverError as error:
            error.args = written(error.args, getattr(arguments[0], "_written_in", None))
            raise
        return written(result, getattr(arguments[0], "_written_in", None))

    return cast(Callable[Arguments, Result], checked)


def _checked_options(given: Mapping[str, Any], declared: type) -> dict[str, Any]:
    kinds = get_type_hints(declared)
    if unknown := given.keys() - kinds.keys():
        raise TypeError(f"got an unexpected keyword argument {min(unknown)!r}")
    return {name: _checked(name, value, kinds[name]) for name, value in given.items()}


def _checked(name: str, value: Any, annotation: Any) -> Any:
    if annotation is inspect.Parameter.empty:
        return value
    if (conformed := _conformed(value, annotation)) is _WRONG:
        shown = repr(value)[:40]
        raise UsageError(Say.wrong_type(name=Option(name), expected=_name(annotation), value=shown))
    return conformed


def _conformed(value: Any, annotation: Any) -> Any:
    """The value, with any iterable that stands for a sequence as a list; or else _WRONG."""
    kind, inner = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        tried = (_conformed(value, each) for each in inner)
        return next((each for each in tried if each is not _WRONG), _WRONG)
    if kind is Sequence:
        if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
            return _WRONG
        items = [_conformed(item, inner[0]) for item in value]
        return _WRONG if any(item is _WRONG for item in items) else items
    if kind is Iterable and isinstance(value, str | bytes):
        return _WRONG
    if kind is Mapping and isinstance(value, Mapping):
        parts = (
            _conformed(*pair) for item in value.items() for pair in zip(item, inner, strict=True)
        )
        return _WRONG if any(part is _WRONG for part in parts) else value
    if not isinstance(value, _ACCEPTED.get(kind, kind)):
        return _WRONG
    return kind(value) if kind in (int, bool) else value


def _name(annotation: Any) -> str:
    kind, inner = get_origin(annotation) or annotation, get_args(annotation)
    if kind in (Union, UnionType):
        return " | ".join(_name(each) for each in inner if each is not NoneType)
    if kind is Mapping:
        return f"dict[{', '.join(map(_name, inner))}]"
    return (
        f"list[{_name(inner[0])}]"
        if kind is Sequence
        else "list"
        if kind is Iterable
        else str(kind.__name__)
    )


def written(value: Result, language: Language | None) -> Result:
    """The value with every word in it as people write it."""
    return cast(Result, _written(value, language)) if language and language.has_stand_ins else value


def _written(value: Any, language: Language) -> Any:
    if isinstance(value, Message):
        return value.text(**_written(dict(value.fields), language))
    if type(value) is str:
        return language.written(value)
    if type(value) in (list, tuple):
        return type(value)(_written(item, language) for item in value)
    if type(value) is dict:
        return {key: _written(item, language) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type | Language):
        parts = {each.name: _written(getattr(value, each.name), language) for each in fields(value)}
        return replace(value, **parts)
    return value
