"""Tiles as arrays, images and files, and the picture that comes back."""

import io
import pickle

import numpy as np
import pytest
from helpers import PUZZLES, python
from PIL import Image

import ninefold

ROWS, COLUMNS = np.mgrid[:36, :52]
# Smooth, and nowhere the same twice; from 0 to 1.
SCENE = np.stack(
    [(np.sin(ROWS / (5 + c) + c) + np.cos(COLUMNS * (COLUMNS + ROWS) / 900 + c) + 2) / 4 for c in range(4)], 2
)
RGB = (SCENE[:, :, :3] * 255).astype("uint8")


def cut(picture, tile=20, step=16):
    tiles = [picture[y : y + tile, x : x + tile] for y in (0, step) for x in (0, step, 2 * step)]
    return [tiles[index] for index in (4, 0, 5, 2, 1, 3)]


@pytest.mark.parametrize("channels", [0, slice(1), slice(2), slice(3), slice(4)])
@pytest.mark.parametrize(("dtype", "white"), [("uint8", 255), ("uint16", 65535), ("float32", 1)])
def test_the_picture_is_like_the_tiles(dtype, white, channels):
    original = (SCENE[:, :, channels] * white).astype(dtype)
    picture = ninefold.solve("jigsaw", cut(original)).picture
    np.testing.assert_array_equal(picture, original, strict=True)
    assert picture.flags.writeable


@pytest.mark.parametrize(
    ("dtype", "least", "span"),
    [
        ("int8", -128, 255),
        ("int16", -30000, 60000),
        ("int64", 0, 255),
        ("uint32", 0, 2**24),
        ("uint32", 2**31, 255),
        ("int64", 10**12, 60000),
        ("float16", 0, 1),
    ],
)
def test_other_types_come_back_exactly(dtype, least, span):
    original = (SCENE[:, :, 0] * span + least).astype(dtype)
    np.testing.assert_array_equal(ninefold.solve("jigsaw", cut(original)).picture, original, strict=True)


@pytest.mark.parametrize(("dtype", "span"), [("float64", 1000), ("uint32", 2**32 - 1), (">u2", 65535)])
def test_wide_types_are_rounded_to_floats(dtype, span):
    original = (SCENE[:, :, 0] / SCENE[:, :, 0].max() * span).astype(dtype)
    picture = ninefold.solve("jigsaw", cut(original)).picture
    assert picture.dtype.name == original.dtype.name
    np.testing.assert_allclose(picture, original, rtol=2e-7)


def test_a_mask_follows_a_layout():
    mask = RGB[:, :, 0] > 128
    laid = ninefold.solve("jigsaw", cut(mask), apply=ninefold.solve("jigsaw", cut(RGB)))
    np.testing.assert_array_equal(laid.picture, mask, strict=True)


def test_floats_below_zero_are_matched_too():
    original = (SCENE[:32, :48, 0] - SCENE[:32, :48, 0].max() * 0.85).astype("float32")
    picture = ninefold.solve("jigsaw", cut(original, 16), size=(3, 2)).picture
    np.testing.assert_array_equal(picture, original)


def test_forms_of_tiles(tmp_path):
    images = [Image.fromarray(tile) for tile in cut(RGB)]
    (folder := tmp_path / "tiles").mkdir()
    paths = [folder / f"{number}.png" for number in range(6)]
    for image, path in zip(images, paths, strict=True):
        image.save(path)
    stack = np.array(cut(RGB))
    mixed = [
        images[0],
        stack[1],
        paths[2],
        str(paths[3]),
        paths[4].read_bytes(),
        io.BytesIO(paths[5].read_bytes()),
    ]
    for tiles in [images, iter(images), stack, stack.tolist(), folder, str(folder), paths, mixed]:
        np.testing.assert_array_equal(ninefold.solve("jigsaw", tiles).picture, RGB)
    np.testing.assert_array_equal(ninefold.solve("jigsaw", *images).picture, RGB)
    np.testing.assert_array_equal(ninefold.solve("jigsaw", stack[..., 0]).picture, RGB[..., 0], strict=True)


@pytest.mark.parametrize(
    ("mode", "held"),
    [("L", "L"), ("RGBA", "RGBA"), ("P", "RGB"), ("CMYK", "RGB"), ("F", "F"), ("I", "I"), ("I;16", "I;16")],
)
def test_modes_of_images(mode, held):
    whole = Image.fromarray(RGB[..., 0] if mode[0] in "FI" else RGB).convert(mode)
    tiles = [whole.crop((x, y, x + 20, y + 20)) for x in (32, 0, 16) for y in (16, 0)]
    picture = ninefold.solve("jigsaw", tiles).picture
    np.testing.assert_array_equal(picture, np.asarray(whole.convert(held)), strict=True)


def test_generate_solve_and_check():
    original = RGB[..., 1].astype("int16") - 100
    shuffled = ninefold.generate("jigsaw", original, tile=20, overlap=4, seed=1)
    assert [tile.shape for tile in shuffled.tiles] == [(20, 20)] * 6
    assert shuffled.picture.shape == (40, 60)
    for given, options in [(shuffled, {}), (shuffled.tiles, {}), (shuffled.picture, {"tile": 20})]:
        result = ninefold.solve("jigsaw", given, **options)
        assert result.layout == shuffled.layout
        np.testing.assert_array_equal(result.picture, original, strict=True)
        assert ninefold.check("jigsaw", original, result, tile=20, overlap=4)
    assert not ninefold.check("jigsaw", original, np.roll(original, 16, 1), tile=20, overlap=4)


def test_a_picture_shows_saves_and_pickles():
    result = ninefold.solve("jigsaw", cut(RGB))
    result.save("picture.tiff")
    for file in ["picture.tiff", io.BytesIO(result._repr_png_())]:
        np.testing.assert_array_equal(Image.open(file), RGB)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(result)).picture, RGB)


def test_a_notebook_shows_a_deep_picture_from_dark_to_light():
    shown = Image.open(io.BytesIO(ninefold.solve("jigsaw", cut(RGB[..., 0].astype("uint16")))._repr_png_()))
    assert (shown.mode, shown.size, shown.getextrema()) == ("L", (52, 36), (0, 255))


def test_a_doubtful_picture_warns_its_caller():
    with pytest.warns(UserWarning, match="add rotate=True") as caught:
        assert ninefold.solve("jigsaw", PUZZLES / "jigsaw.png").status == "doubtful"
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        ([], "takes 1 input"),
        (np.zeros(9), "is not a picture"),
        (np.zeros((0, 4)), "is not a picture"),
        ([np.zeros((8, 8), complex)], "is not a picture"),
        ([None], "is not a picture"),
        ([[1, 2], [3]], "differ in length"),
        ([RGB[:9, :9], RGB[:9, :9], RGB[:7, :8]], "<picture 3>"),
        ("missing.png", "cannot read missing.png"),
    ],
)
def test_refusals(tiles, message):
    with pytest.raises(ninefold.InputError, match=message):
        ninefold.solve("jigsaw", tiles)


def test_numpy_and_pillow_are_optional():
    Image.fromarray(RGB).save("whole.png")
    script = """if True:
        import sys
        sys.modules["numpy"] = None
        import ninefold
        tiles = ninefold.generate("jigsaw", "whole.png", tile=20, overlap=4)
        print(ninefold.solve("lights", [[1]]), "PIL" in sys.modules)
        from PIL import Image
        result = ninefold.solve("jigsaw", tiles)
        print(ninefold.check("jigsaw", Image.open("whole.png"), result, tile=20, overlap=4).status)
        try:
            result.picture
        except ImportError as error:
            print(error)
    """
    assert python(script) == "1 False\nright\nan array needs NumPy: install it, or use save() or to_png()\n"
