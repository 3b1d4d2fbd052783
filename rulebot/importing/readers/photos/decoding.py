"""A picture file's pages, as bare pixels that are the way up that the camera noted."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from rulebot.errors import InputError
from rulebot.messages import Message

MAX_PIXELS = 80_000_000
SIDE = 3500  # pixels: A4 at 300 dpi
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF", "BMP")
_THUMBNAIL = (254, 1)  # TIFF's tag NewSubfileType, and its bit for a reduced copy

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class DamagedPhotoError(Exception):
    """The file cannot be decoded."""


def frames(data: bytes, name: str, most: int) -> list[int]:
    """Which frames are pages, from the headers alone. Only a TIFF has several: any other's are previews or motion."""
    found = []
    with _opened(data, name) as image:
        for frame in range(most + 1 if image.format == "TIFF" else 1):
            try:
                if frame:
                    image.seek(frame)
            except EOFError:
                break
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if not (frame and image.getexif().get(_THUMBNAIL[0], 0) & _THUMBNAIL[1]):
                found.append(frame)
    return found


def decoded(data: bytes, name: str, frame: int) -> Image.Image:
    """It is pasted on a new sheet, so that nothing of the file's metadata, such as where it was taken, goes along."""
    with _opened(data, name) as file:
        if frame:
            file.seek(frame)
        image = ImageOps.exif_transpose(file)
        if image.mode.startswith("I"):  # 16 bits, which `convert` would clip to white
            image = image.convert("I").point(lambda value: value / 257)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((SIDE, SIDE))
    sheet = Image.new("RGB", image.size, "white")
    sheet.paste(image, mask=image if image.mode == "RGBA" else None)
    return sheet


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            yield image
    except Image.DecompressionBombError:
        raise InputError(Message("reading.photo_too_large", name=name, limit=MAX_PIXELS // 1_000_000)) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, KeyError):
        raise DamagedPhotoError from None
