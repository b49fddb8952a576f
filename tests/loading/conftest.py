from dataclasses import replace

import pytest

from generator.loading import decks
from generator.loading.languages import ORIGINAL, load_language


@pytest.fixture(scope="module", autouse=True)
def any_language():
    """English stands in for a missing text, so that these tests do not wait on translations."""

    def filled_in(code, **options):
        language = load_language(code, **options)
        templates = {**load_language(ORIGINAL).texts.templates, **language.texts.templates}
        if len(templates) == len(language.texts.templates):
            return language
        return replace(language, texts=replace(language.texts, templates=templates))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(decks, "load_language", filled_in)
        yield
