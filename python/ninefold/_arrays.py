"""Arrays and Pillow images to the library's pictures, and back.

The library holds 8 or 16 bits or 32-bit floats. Other numbers are moved and scaled to fit one of those, and
the picture that comes back has that undone. Neither NumPy nor Pillow is imported until it is needed.
"""

import sys
from typing import TYPE_CHECKING, Any, NamedTuple

from ._errors import ArgumentError
from ._native import Picture

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

_PREVIEW_SIDE = 2000
_TYPES = {1: "uint8", 2: "uint16", 4: "float32"}
# Pillow's modes whose bytes are the library's: their channels, and the bytes of a sample.
_MODES = {"L": (1, 1), "LA": (2, 1), "RGB": (3, 1), "RGBA": (4, 1), "F": (1, 4)}
_MODES["I;16" if sys.byteorder == "little" else "I;16B"] = (1, 2)


class Levels(NamedTuple):
    """How to get the numbers that were given from the library's: times `scale`, plus `least`, as `dtype`."""

    dtype: str | None = None
    least: float = 0
    scale: float = 1
    channels: int | None = None
    keeps_last_axis: bool = False


def is_image(value: object) -> bool:
    return "PIL.Image" in sys.modules and isinstance(value, sys.modules["PIL.Image"].Image)


def is_stack(array: "NDArray[Any]") -> bool:
    """Whether it holds several pictures. A last axis of up to four is the channels of one."""
    return array.ndim == 4 or (array.ndim == 3 and array.shape[2] > 4)


def as_array(value: object) -> "NDArray[Any]":
    import numpy

    try:
        return numpy.asarray(value)
    except ValueError as error:
        raise ArgumentError("the rows of a picture differ in length", "give a rectangle of pixels") from error


def to_pictures(sources: list[Any]) -> tuple[list[Picture], Levels]:
    """Converts all the arrays and images of a call alike, so that they can be compared."""
    sources = [_in_plain_mode(source) if is_image(source) else source for source in sources]
    if all(is_image(source) and source.mode in _MODES for source in sources):
        shapes = [(image.height, image.width, *_MODES[image.mode]) for image in sources]
        pictures = [Picture(shape, image.tobytes()) for shape, image in zip(shapes, sources, strict=True)]
        return pictures, Levels(channels=max(shape[2] for shape in shapes))

    arrays = [as_array(source) for source in sources]
    for array in arrays:
        if array.dtype.kind not in "buif" or array.ndim not in (2, 3) or is_stack(array) or not array.size:
            raise ArgumentError(
                f"an array of {array.dtype} with the shape {array.shape} is not a picture",
                "give numbers as (rows, columns) or (rows, columns, channels), with up to 4 channels",
            )
    levels, held_as = _fit(arrays)
    pictures = []
    for array in arrays:
        if (levels.least, levels.scale) != (0, 1):
            array = (array.astype("float64") - levels.least) / levels.scale
        array = array.astype(held_as or array.dtype.name, copy=False).reshape(*array.shape[:2], -1)
        rows, columns, channels = array.shape
        pictures.append(Picture((rows, columns, channels, array.itemsize), array.tobytes()))
    channels = max(array.shape[2] if array.ndim == 3 else 1 for array in arrays)
    return pictures, levels._replace(channels=channels, keeps_last_axis=arrays[0].ndim == 3)


def _in_plain_mode(image: "Image") -> "Image":
    if image.mode in _MODES or image.mode.startswith("I"):
        return image
    has_alpha = image.mode.endswith(("A", "a")) or "transparency" in image.info
    return image.convert({"1": "L", "La": "LA"}.get(image.mode, "RGBA" if has_alpha else "RGB"))


def _fit(arrays: "list[NDArray[Any]]") -> tuple[Levels, str | None]:
    """The levels, and the type to hold the arrays as if it is not their own."""
    import numpy

    dtypes = {array.dtype for array in arrays}
    if {dtype.name for dtype in dtypes} <= set(_TYPES.values()):
        return Levels(), None
    dtype = numpy.result_type(*dtypes)
    if dtype.kind == "f":
        return Levels(dtype.name), "float32"
    if dtype.kind == "b":
        return Levels(dtype.name, scale=1 / 255), "uint8"
    least, most = min(int(array.min()) for array in arrays), max(int(array.max()) for array in arrays)
    # Black stays zero, unless the numbers are then too large to hold exactly.
    if (most - min(0, least)).bit_length() <= 24:
        least = min(0, least)
    bits = (most - least).bit_length()
    if bits <= 16:
        return Levels(dtype.name, least), "uint8" if bits <= 8 else "uint16"
    return Levels(dtype.name, least, 2.0**bits), "float32"


def to_array(picture: Picture, levels: Levels) -> "NDArray[Any]":
    try:
        import numpy
    except ImportError as error:
        raise ImportError("an array needs NumPy: install it, or use save() or to_png()") from error

    *shape, depth = picture.shape
    array: NDArray[Any] = numpy.frombuffer(picture.samples(), _TYPES[depth]).reshape(shape)
    # The library has no gray floats.
    if depth == 4 and levels.channels in (1, 2):
        array = numpy.ascontiguousarray(array[:, :, 2:])
    if (levels.least, levels.scale) != (0, 1):
        array = numpy.rint(array.astype("float64") * levels.scale + levels.least)
        if numpy.dtype(levels.dtype).kind != "b":
            array = array.clip(max=numpy.nextafter(float(numpy.iinfo(str(levels.dtype)).max + 1), 0))
    array = array.astype(levels.dtype or array.dtype, copy=False)
    return array[:, :, 0] if array.shape[2] == 1 and not levels.keeps_last_axis else array


def preview(picture: Picture) -> bytes:
    """A PNG file for a screen: not too large, and stretched from dark to light if its samples are deep."""
    try:
        array = to_array(picture, Levels(keeps_last_axis=True))
    except ImportError:
        return picture.encode("png")
    import numpy

    step = -(-max(array.shape) // _PREVIEW_SIDE)
    array = array[::step, ::step]
    if array.dtype != "uint8":
        shades = array[:, :, : 3 if array.shape[2] > 2 else 1].astype("float64")
        shades = numpy.nan_to_num(shades, posinf=0, neginf=0)
        array = (255 * (shades - shades.min()) / (numpy.ptp(shades) or 1)).round().astype("uint8")
    rows, columns, channels = array.shape
    return Picture((rows, columns, channels, 1), array.tobytes()).encode("png")
