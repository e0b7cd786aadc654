from itertools import count

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import acegold
from acegold.cli import main
from document_builder import DocumentBuilder
from project_paths import PROJECT_ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_directory():
    """The directory next to the checkout with the stand-in corpus and its expected output."""
    directory = PROJECT_ROOT.parent / "shared"
    if not (directory / "standin").is_dir():
        pytest.skip("the stand-in is not beside this checkout")
    return directory


@pytest.fixture(scope="session")
def demo_gold(tmp_path_factory):
    """The English demo, converted with the defaults. Copy it before changing it."""
    return acegold.convert(acegold.DEMO, tmp_path_factory.mktemp("demo") / "gold").out


@pytest.fixture
def run_cli():
    """Run the command line in this process."""
    return lambda *arguments: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False
    )


@pytest.fixture
def convert_and_load(tmp_path):
    """Convert `DocumentBuilder`s, or a source path, without UD heads, and load the gold."""
    call_counter = count()

    def convert_sources(*sources, **options):
        directory = tmp_path / f"convert-{next(call_counter)}"
        for item in sources:
            source = item.write(directory / "source") if isinstance(item, DocumentBuilder) else item
        options = {"ud_heads": False, "jobs": 1, **options}
        return acegold.load(acegold.convert(source, directory / "gold", **options).out)

    return convert_sources


@pytest.fixture(scope="session")
def standin_gold(shared_directory, tmp_path_factory):
    out = tmp_path_factory.mktemp("standin") / "gold"
    return acegold.load(acegold.convert(shared_directory / "standin" / "standin.tgz", out).out)
