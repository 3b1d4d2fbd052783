import pytest

from rulebot.packs.shelf import Shelf


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    shelf = Shelf(tmp_path_factory.mktemp("home"))
    return {name: shelf.open(name).game for name in shelf.bundled_ids()}
