"""Steps for the loopback provider that behave as an obedient image model and an embedder would."""

import zlib
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw


def png(image):
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def disc(size, colour, backdrop="black"):
    image = Image.new("RGB", size, backdrop)
    ImageDraw.Draw(image).ellipse([size[0] * 0.2, size[1] * 0.2, size[0] * 0.8, size[1] * 0.8], colour)
    return image


def is_for_a_mask(request):
    return request.body["temperature"] == 0


def obedient(request):
    """Turns what it is given green, or makes its mask, at a size of its own."""
    given = Image.open(BytesIO(request.image)).convert("RGB")
    given = given.resize((256, round(256 * given.height / given.width)))
    if is_for_a_mask(request):
        return png(given.convert("L").point(lambda level: 255 * (level > 4)))
    return png(ImageChops.multiply(given, Image.new("RGB", given.size, (90, 255, 90))))


def bag_of_words(request):
    vector = [0.0] * 64
    for word in request.user.split():
        vector[zlib.crc32(word.strip(",;").encode()) % 64] += 1
    return vector


def behave(provider):
    provider.script("painter", obedient)
    provider.script("embedder", bag_of_words)
