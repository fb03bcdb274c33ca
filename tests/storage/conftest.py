import pytest

from tests.storage.course import PRODUCTS, Course, node


@pytest.fixture(scope="session")
def evaluate():
    with node() as evaluate:
        yield evaluate


@pytest.fixture(params=PRODUCTS)
def course(evaluate, request):
    return Course(evaluate, request.param)


@pytest.fixture
def moodle(evaluate):
    return Course(evaluate, "moodle")
