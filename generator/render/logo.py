"""A school's logo, made ready to print."""

import io
from functools import lru_cache

from PIL import Image, ImageOps

from generator.model.printing import Ink

_LONGEST_SIDE = 900  # pixels: 300 dpi at three inches, more than any page gives it


@lru_cache(maxsize=4)
def printable_logo(data: bytes, ink: Ink, cmyk: bool) -> Image.Image:
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    on_paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if ink is Ink.BW:
        return on_paper.convert("L")
    return on_paper.convert("CMYK") if cmyk else on_paper
