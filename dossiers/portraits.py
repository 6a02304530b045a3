"""Turns an uploaded picture into a small square JPEG, which also drops its metadata."""

from io import BytesIO
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from PIL import Image, ImageOps

from sixthworld.rules.refusal import Refusal

MEGABYTE_LIMIT = 20
MEGAPIXEL_LIMIT = 60
SIDE = 384


def reencode(upload: "UploadedFile[Any]") -> bytes:
    if (upload.size or 0) > MEGABYTE_LIMIT * 2**20:
        raise Refusal(f"Choose a picture under {MEGABYTE_LIMIT} MB.", "picture")
    try:
        with Image.open(upload, formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            image.draft("RGB", (SIDE * 2, SIDE * 2))
            if image.width * image.height > MEGAPIXEL_LIMIT * 10**6:
                raise Image.DecompressionBombError
            square = ImageOps.fit(
                ImageOps.exif_transpose(image).convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.3)
            )
    except Image.DecompressionBombError:
        raise Refusal(f"Choose a picture under {MEGAPIXEL_LIMIT} megapixels.", "picture") from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That is not a whole JPEG, PNG, WebP or GIF picture.", "picture") from None
    flat = Image.new("RGB", square.size, "white")
    flat.paste(square, mask=square)
    jpeg = BytesIO()
    flat.save(jpeg, "JPEG", quality=78, optimize=True)
    return jpeg.getvalue()
