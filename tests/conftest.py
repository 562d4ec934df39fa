import datetime
import json
import os
import shlex
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from deckcheck.cli import deckcheck
from deckcheck.update import client
from deckcheck.validation import environment
from deckcheck.validation.pipeline import Pipeline
from tests import shared_data
from tests.decks import offline_pipeline
from tests.update.service import STORE, Service

TODAY = datetime.date(2026, 12, 25)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark every test on updated cards as slow, since replaying their download takes a while."""
    for item in items:
        if "updated_home" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """No test sees the user's data folder, the network or the real date."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKCHECK_HOME", str(tmp_path_factory.mktemp("no-store")))
        patch.setenv("DECKCHECK_TCGDEX_URL", "http://127.0.0.1:9")
        patch.setenv("NO_PROXY", "127.0.0.1")
        for name in ("NO_COLOR", "FORCE_COLOR", "GITHUB_WORKSPACE"):
            patch.delenv(name, raising=False)
        patch.setattr(environment, "today", lambda: TODAY)
        patch.setattr(client, "sleep", lambda seconds: None)
        yield


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def offline(request, monkeypatch):
    """Commands behave as with `--no-update`, unless the test has a card service of its own."""
    if "service" not in request.fixturenames:
        monkeypatch.setattr(Pipeline, "update_if", lambda self, is_needed: False)


@pytest.fixture
def run():
    """Return a function that runs a command line; `run.json` also parses what it prints."""

    def run(command, stdin=None):
        arguments = shlex.split(command) if isinstance(command, str) else list(map(str, command))
        result = CliRunner().invoke(deckcheck, arguments, input=stdin, catch_exceptions=False)
        assert "Traceback" not in result.stderr, result.stderr
        return result

    run.json = lambda command, stdin=None: json.loads(
        run(f"{command} --output-format json", stdin).stdout
    )
    return run


@pytest.fixture
def write():
    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def shared():
    if not shared_data.SHARED.exists():
        pytest.skip("needs the lists and recordings in ../shared")


@pytest.fixture(scope="session")
def updated_home(shared, isolated, tmp_path_factory):
    home = tmp_path_factory.mktemp("updated")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKCHECK_HOME", os.fspath(home))
        shared_data.download_cards()
    return home


@pytest.fixture(scope="session")
def bundled(isolated):
    return offline_pipeline()


@pytest.fixture(scope="session")
def updated(updated_home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKCHECK_HOME", os.fspath(updated_home))
        return offline_pipeline()


@pytest.fixture
def service(monkeypatch):
    with Service() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("DECKCHECK_TCGDEX_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("DECKCHECK_HOME", str(STORE.parent.resolve()))
        yield server
        server.closing.set()
        server.shutdown()
